// The line to the laptop, in plain HTTP requests. It comes back by itself, and sends again whatever was not answered.
// There is no WebSocket, because Safari 26 can leave one to a LAN address connecting for ever.

import { randomId, recall, remember } from "./memory.js";

const SILENCE = 10000; // the laptop answers every four seconds, if only to say that nothing is new
const DOUBT = 700; // how long a page may look current while it joins again
const RETRIES = [200, 500, 1000, 2000];
const UNREADABLE = [400, 413];
const RESENT_FOR = 600000; // after which play has moved on, and a tap could be taken for something else

export class Line {
  // `on` has welcome(greeting), news(parts, notes), denied(why), lost(), and hidden() for the parts that can wait.
  // A note that answers a tap has it as `tap`, and is `unsent` if the answer is not the table's.
  constructor(on) {
    this.on = on;
    this.unanswered = JSON.parse(recall("unanswered") ?? "[]");
    this.failures = 0;
    this.ticket = "";
    if (!recall("device")) remember("device", randomId());
    // A request that has slept can look alive for minutes.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
    addEventListener("offline", () => this.attempt?.abort());
  }

  async ask(path, body, attempt) {
    const silence = setTimeout(() => attempt.abort(), SILENCE);
    try {
      const headers = { "Guardian-Ticket": this.ticket, "Guardian-Hidden": this.on.hidden() };
      const reply = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: attempt.signal });
      if (!reply.ok) throw Object.assign(new Error(reply.statusText), { status: reply.status });
      return await reply.json();
    } finally {
      clearTimeout(silence);
    }
  }

  // Each reply holds only what has changed, so after any failure the page joins afresh.
  async open(code = "") {
    this.hangUp();
    const attempt = (this.attempt = new AbortController());
    this.retry = setTimeout(() => this.live || this.on.lost(), DOUBT);
    const hear = (path, body) => this.ask(path, body, attempt).catch(() => null);
    let reply = await hear("join", { device: recall("device"), secret: recall("secret") ?? "", code });
    while (reply && attempt === this.attempt) {
      const denied = reply.denied ?? reply.notes?.find((note) => note.denied)?.denied;
      if (denied) {
        this.hangUp();
        this.on.denied(denied);
        return;
      }
      if (reply.welcome) this.welcome(reply);
      // It asks again first, so that a fault in drawing one reply costs no other.
      const next = hear("news");
      if (reply.parts) queueMicrotask(this.news.bind(this, reply));
      reply = await next;
    }
    if (attempt !== this.attempt) return;
    this.hangUp();
    this.on.lost();
    this.retry = setTimeout(() => this.open(), RETRIES[Math.min(this.failures++, RETRIES.length - 1)]);
  }

  hangUp() {
    clearTimeout(this.retry);
    this.attempt?.abort();
    this.attempt = null;
    this.live = false;
  }

  welcome(greeting) {
    this.live = true;
    this.ticket = greeting.ticket;
    remember("secret", greeting.secret);
    this.on.welcome(greeting);
    this.giveUpOldTaps();
    for (const { tap } of this.unanswered) this.post(tap);
  }

  giveUpOldTaps() {
    const say = "Something you tapped a while ago may not have reached the table. Look, and send it again if need be.";
    const old = this.unanswered.filter(({ at }) => Math.abs(Date.now() - at) > RESENT_FOR);
    const notes = old.map(({ tap }) => ({ answer: tap.id, refused: true, unsent: true, say }));
    if (notes.length) this.news({ parts: {}, notes });
  }

  news({ parts, notes }) {
    this.failures = 0;
    const sent = notes.map(({ answer }) => this.unanswered.find(({ tap }) => tap.id === answer));
    if (sent.some(Boolean)) this.keep(this.unanswered.filter((each) => !sent.includes(each)));
    this.on.news(parts, notes.map((note, at) => ({ ...note, ...sent[at] })));
  }

  keep(unanswered) {
    this.unanswered = unanswered;
    remember("unanswered", JSON.stringify(unanswered));
  }

  // One at a time, so that they arrive in the order in which they were made.
  post(tap) {
    const { attempt } = this;
    const failed = ({ status }) => {
      const say = "The laptop could not read that. Look for a broken character in it, or make it shorter.";
      if (UNREADABLE.includes(status)) this.news({ parts: {}, notes: [{ answer: tap.id, refused: true, unsent: true, say }] });
      attempt.abort();
    };
    this.posted = Promise.resolve(this.posted).then(() => this.ask("tap", tap, attempt).catch(failed));
  }

  // `draft` names the typing that it carries, or `discards`. While the laptop is out of reach it waits, in place of any
  // with that name.
  send(action, fields, owner, { draft, discards }) {
    const same = JSON.stringify([action, fields]);
    const twin = this.unanswered.find(({ tap }) => JSON.stringify([tap.action, tap.fields]) === same);
    if (twin) return twin.tap.id;
    const tap = { id: randomId(), action, fields, owner };
    const others = this.unanswered.filter((each) => this.live || !draft || each.draft !== draft);
    this.keep([...others, { tap, draft, discards, at: Date.now() }]);
    if (this.live) this.post(tap);
    return tap.id;
  }
}
