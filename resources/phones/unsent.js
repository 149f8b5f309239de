// Drafts that play has moved on from: one whose field has changed under it says so, and one whose field has gone is
// listed at the foot of the page.

import { controls, isOvertaken, keyOf, wordsTyped } from "./drafts.js";
import { draw, element } from "./draw.js";

const list = document.getElementById("unsent");

function discardButton(label, key) {
  return element("button", { type: "button", class: "quiet", "data-local": "discard", "data-key": key }, label);
}

function noteOn(control) {
  const newer = control.defaultValue;
  const text = newer ? `Since you began, this has become “${newer}”.` : "Since you began, this has been emptied.";
  return element("div", {}, element("p", { class: "small ink-bad" }, text), discardButton("Drop mine", keyOf(control)));
}

function row({ key, label, text }) {
  const words = element("div", {}, element("p", { class: "small" }, label), element("p", { class: "prose" }, text));
  const discard = element("div", { class: "end" }, discardButton("Throw it away", key));
  return element("div", { class: "split", "data-key": key }, words, discard);
}

export function withoutFields() {
  if (!document.querySelector("[data-part=seat]").firstChild) return [];
  const inFields = new Set(controls().map(keyOf));
  return wordsTyped().filter(({ key, text, part }) => part === "seat" && text.trim() && !inFields.has(key));
}

export function showUnsent() {
  for (const notes of document.querySelectorAll("form > .overtaken")) {
    draw(notes, [...notes.parentNode.querySelectorAll("[name]")].filter(isOvertaken).map(noteOn));
  }
  const rows = withoutFields().map(row);
  const why = element("p", { class: "small" }, "They go back into their place if it returns.");
  const panel = element("section", { class: "panel notice" }, element("h2", {}, "Words you have not sent"), why, ...rows);
  draw(list, rows.length ? [panel] : []);
}
