// Joins the line to the page. Every rule, and all the game's wording, is the laptop's.

import { flipChime } from "./chime.js";
import { diceIn, spendDice, tapDie } from "./dice.js";
import { discardDraft, discardDrafts, keepDraft, nameOf, owner, rebase, spendDrafts, typedIn } from "./drafts.js";
import { Line } from "./line.js";
import { remember } from "./memory.js";
import { closeViewer, enlarge, magnify, usePass } from "./pictures.js";
import { beScreen, fit } from "./screen.js";
import { guarding, isArriving } from "./thumbs.js";
import { showUnsent, withoutFields } from "./unsent.js";
import { clear, dismiss, hasControlsInView, hiddenParts, paint, say, take, toTheTop, turnTo } from "./view.js";

const KEPT_BELOW = "What you were typing is kept at the foot of your page.";
const page = document.body.dataset;
const sending = new Map();
const edited = new WeakSet();
let version, isDrawing;

function send(button, action, fields, typing) {
  sending.set(line.send(action, fields, owner(), typing), button);
  button?.toggleAttribute("data-sending", true);
}

function submit(form) {
  const { action, fields } = form.dataset;
  const typed = { ...typedIn(form), ...diceIn(form), ...JSON.parse(fields) };
  edited.delete(form);
  send(form.querySelector("[type=submit]"), action, typed, { draft: nameOf(form) });
}

// A line is also left when the phone is put away, or when its page moves on. One that was refused waits to be kept.
function unkeptLine(field) {
  const form = field?.closest?.("[data-unkept]");
  return edited.has(form) && form;
}

function leave(field) {
  if (unkeptLine(field)) submit(unkeptLine(field));
}

function hear({ tap, draft, discards, refused, pass, say: text }) {
  usePass(pass);
  if (text !== undefined) say(text, refused);
  if (!tap) return;
  const button = sending.get(tap.id);
  sending.delete(tap.id);
  button?.removeAttribute("data-sending");
  if (refused) return;
  if (discards) discardDrafts(draft);
  else if (draft) spendDrafts(draft, tap.fields);
  if (draft) spendDice(draft);
  button?.closest("details")?.removeAttribute("open");
  if (tap.fields.top) toTheTop();
}

const line = new Line({
  hidden: hiddenParts,
  welcome({ welcome, pass, secret }) {
    if (version && version !== welcome) location.reload();
    version = welcome;
    usePass(pass);
    history.replaceState(history.state, "", `/#${secret}`);
  },
  news(parts, notes) {
    const [typing, whose] = [unkeptLine(document.activeElement), owner()];
    const [hadPage, unsentBefore] = [page.state !== "connecting", withoutFields().length];
    const redraw = () => {
      if (parts.seat) page.state = "live";
      take(parts);
      notes.forEach(hear);
      isDrawing = true;
      paint();
      isDrawing = false;
    };
    if (notes.length || Object.keys(parts).some(hasControlsInView)) guarding(redraw);
    else redraw();
    for (const { refused, unsent, draft } of notes) if (refused && !unsent) rebase(draft);
    if (typing && !typing.isConnected && owner() === whose) submit(typing);
    else if (hadPage && withoutFields().length > unsentBefore && !notes.some((note) => note.say)) say(KEPT_BELOW);
  },
  denied(why) {
    page.state = why === "tabs" ? "elsewhere" : "denied";
    clear();
    for (const sentence of document.querySelectorAll("[data-denial]")) sentence.hidden = sentence.dataset.denial !== why;
  },
  lost() {
    guarding(() => (page.state = ["live", "stale"].includes(page.state) ? "stale" : "connecting"));
  },
});

function showScreen(is) {
  beScreen(is);
  turnTo("seat");
}

const LOCAL = {
  chime: flipChime,
  close: closeViewer,
  discard({ dataset }) {
    discardDraft(dataset.key);
    paint();
  },
  dismiss,
  enlarge,
  here: () => line.open(),
  magnify: () => magnify(),
  screen: () => showScreen(true),
  seat: () => showScreen(false),
};

// A button of its own in a form, such as "Leave it", is instead of what was typed there.
function press(button) {
  const { tab, action, fields, local, face, laid } = button.dataset;
  const typing = button.form ? { draft: nameOf(button.form), discards: true } : {};
  if (action && page.state === "live") send(button, action, JSON.parse(fields), typing);
  if (tab) guarding(() => turnTo(tab));
  if (local) guarding(() => LOCAL[local](button));
  if (face) tapDie(button);
  if (laid) guarding(() => tapDie(button));
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("button, summary");
  if (!control || control.type === "submit") return;
  event.preventDefault();
  if (isArriving(control)) return;
  if (control.matches("button")) press(control);
  else guarding(() => control.parentNode.toggleAttribute("open"));
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.dataset.action) submit(event.target);
  else line.open(typedIn(event.target).code);
});

document.addEventListener("input", ({ target }) => {
  keepDraft(target);
  showUnsent();
  edited.add(target.form);
});
document.addEventListener("focusout", ({ target }) => isDrawing || leave(target));
document.addEventListener("visibilitychange", () => document.hidden && leave(document.activeElement));
addEventListener("resize", () => {
  paint();
  fit();
});

// The secret follows the #, which a browser never sends by itself. It stays in the address, since a scanner's
// "Open in Safari" hands on nothing else.
function followLink() {
  if (location.hash.length > 1) remember("secret", location.hash.slice(1, 65));
  line.open();
}

page.state = "connecting";
addEventListener("hashchange", followLink);
followLink();
