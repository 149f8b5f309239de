// The line to the laptop. It comes back by itself, and sends again whatever was not answered.

import { randomId, recall, remember } from "./memory.js";

const PING = 4000;
const RETRIES = [200, 500, 1000, 2000];

export class Line {
  // `on` has message(data), answered(tap, answer), denied(why) and lost().
  constructor(on) {
    this.on = on;
    this.unanswered = JSON.parse(recall("unanswered") ?? "[]").filter(({ at }) => Date.now() - at < 600000);
    this.failures = 0;
    if (!recall("device")) remember("device", randomId());
    setInterval(() => this.check(), PING);
    // A socket that has slept can look open for minutes.
    document.addEventListener("visibilitychange", () => document.hidden || this.reopen());
    addEventListener("online", () => this.reopen());
    addEventListener("offline", () => this.check());
  }

  open(code = "") {
    this.hangUp();
    const socket = (this.socket = new WebSocket(`ws://${location.host}/socket`));
    this.silences = 0;
    socket.onopen = () => socket.send(JSON.stringify({ device: recall("device"), secret: recall("secret") ?? "", code }));
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = () => {
      this.hangUp();
      this.on.lost();
      this.retry = setTimeout(() => this.open(), RETRIES[Math.min(this.failures++, RETRIES.length - 1)]);
    };
  }

  hangUp() {
    clearTimeout(this.retry);
    this.live = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  reopen() {
    if (this.socket) this.on.lost();
    this.open();
  }

  check() {
    if (!this.socket) return;
    if (++this.silences > 2) this.reopen();
    else if (this.live) this.socket.send("ping");
  }

  hear(message) {
    this.silences = this.failures = 0;
    if (message.denied) {
      this.hangUp();
      this.on.denied(message.denied);
      return;
    }
    if (message.welcome) {
      this.live = true;
      remember("secret", message.secret);
      for (const { tap } of this.unanswered) this.socket.send(JSON.stringify(tap));
    }
    const asked = this.unanswered.find(({ tap }) => tap.id === message.answer);
    if (asked) {
      this.keep(this.unanswered.filter((each) => each !== asked));
      this.on.answered(asked.tap, message);
    }
    this.on.message(message);
  }

  keep(unanswered) {
    this.unanswered = unanswered;
    remember("unanswered", JSON.stringify(unanswered));
  }

  send(action, fields, owner) {
    const same = JSON.stringify([action, fields]);
    if (!this.live || this.unanswered.some(({ tap }) => JSON.stringify([tap.action, tap.fields]) === same)) return;
    const tap = { id: randomId(), action, fields, owner };
    this.keep([...this.unanswered.slice(-9), { tap, at: Date.now() }]);
    this.socket.send(JSON.stringify(tap));
  }
}
