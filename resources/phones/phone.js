// Joins the line to the page. Every rule, and all the game's wording, is the laptop's.

import { keepDraft, owner, restoreDrafts, spendDrafts } from "./drafts.js";
import { draw } from "./draw.js";
import { Line } from "./line.js";
import { recall, remember } from "./memory.js";

const all = (selector) => document.querySelectorAll(selector);
const typedIn = (form) => (form ? Object.fromEntries(new FormData(form)) : {});
const toTheTop = () => document.querySelector("main").scrollTo(0, 0);
const page = document.body.dataset;
const said = document.getElementById("said");
const undrawn = new Map();
let view = recall("view") ?? (innerWidth < 900 ? "seat" : "table");
let version, picturePass, saying, lastCall;

function submit(form) {
  const { action, fields } = form.dataset;
  line.send(action, { ...typedIn(form), ...JSON.parse(fields) }, owner());
}

// A field is also left when the phone is put away, or when its page moves on.
const keptForm = (field) => field?.value !== field?.defaultValue && field.closest("[data-sent-when-left]");

function leave(field) {
  const form = keptForm(field);
  if (form) submit(form);
}

function paint() {
  const typing = keptForm(document.activeElement);
  const before = owner();
  for (const part of all("[data-part]")) {
    part.hidden = (part.dataset.view ?? view) !== view;
    const tree = undrawn.get(part.dataset.part);
    if (part.hidden || !tree) continue;
    undrawn.delete(part.dataset.part);
    draw(part, [tree]);
    restoreDrafts(part);
  }
  if (owner() !== before) {
    for (const form of all("form")) form.reset();
    restoreDrafts(document);
  } else if (typing && !typing.isConnected) submit(typing);
  for (const tab of all("[data-tab]")) tab.setAttribute("aria-current", tab.dataset.tab === view);
  for (const image of picturePass ? all("[data-picture]") : []) {
    const source = `pictures/${picturePass}/${image.dataset.picture}`;
    if (image.getAttribute("src") !== source) image.src = source;
  }
  const call = document.querySelector("footer .calls")?.dataset.key;
  if (call && call !== lastCall && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  lastCall = call;
}

function say(text, refused) {
  said.textContent = text;
  said.className = refused ? "ink-bad" : "";
  clearTimeout(saying);
  saying = setTimeout(() => (said.textContent = ""), refused ? 12000 : 5000);
}

const line = new Line({
  message(message) {
    if (message.welcome) {
      if (version && version !== message.welcome) location.reload();
      version = message.welcome;
    }
    if (message.parts) page.state = "live";
    if (message.say !== undefined) say(message.say, message.refused);
    picturePass = message.pictures ?? picturePass;
    for (const [name, tree] of Object.entries(message.parts ?? {})) undrawn.set(name, tree);
    paint();
  },
  answered(tap, { refused }) {
    if (!refused) spendDrafts(tap);
    if (!refused && tap.fields.top) toTheTop();
  },
  denied(why) {
    page.state = "denied";
    undrawn.clear();
    for (const part of all("[data-part]")) draw(part, []);
    for (const sentence of all("[data-denial]")) sentence.hidden = sentence.dataset.denial !== why;
  },
  lost() {
    page.state = ["live", "stale"].includes(page.state) ? "stale" : "connecting";
  },
});

document.addEventListener("input", ({ target }) => keepDraft(target));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { tab, action, fields } = button?.dataset ?? {};
  if (action) line.send(action, { ...typedIn(button.form), ...JSON.parse(fields) }, owner());
  if (tab) {
    remember("view", (view = tab));
    paint();
    toTheTop();
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.dataset.action) submit(event.target);
  else line.open(typedIn(event.target).code);
});

document.addEventListener("change", ({ target }) => leave(target));
document.addEventListener("visibilitychange", () => document.hidden && leave(document.activeElement));

// The secret follows the #, which a browser never sends by itself. It is taken out of the address bar.
function followLink() {
  if (location.hash.length > 1) {
    remember("secret", location.hash.slice(1, 65));
    history.replaceState(null, "", "/");
  }
  line.open();
}

addEventListener("hashchange", followLink);
followLink();
