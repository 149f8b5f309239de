// Half-typed text and ticked options. A draft exists only while it differs from what the laptop gave its control, and
// lasts until the table has taken it or it is thrown away.

import { keysThatBegin, recall, remember } from "./memory.js";

// Each campaign and player has drafts of their own, and so has each form.
export const owner = () => document.querySelector("[data-owner]")?.dataset.owner ?? "";
export const nameOf = (form) => `draft ${owner()} ${form.dataset.key}`;
export const keyOf = (control) => `${nameOf(control.form)} ${control.name}`;
export const controls = () => [...document.querySelectorAll("form[data-action] [name]")];
const isKeptLine = (form) => form.matches("[data-sent-when-left]");
const isText = (control) => control.matches("input:not([type=radio]), textarea");

// Beside a draft of words: its `label`, the `part` of the page, and the words that it was typed `over`.
// It `replaces` those too, until its writer has been told of newer ones.
const about = (key) => JSON.parse(recall(`about ${key}`));
const describe = (key, facts) => remember(`about ${key}`, JSON.stringify({ ...about(key), ...facts }));

export function discardDraft(key) {
  remember(key, null);
  remember(`about ${key}`, null);
}

function givenTo(control) {
  if (control.type === "radio") return control.form.querySelector(`[name="${control.name}"][checked]`)?.value;
  if (isText(control)) return control.defaultValue;
  return ([...control.options].find((each) => each.defaultSelected) ?? control.options[0])?.value;
}

export function keepDraft(control) {
  if (!control.form?.dataset.action) return;
  const [key, given] = [keyOf(control), givenTo(control)];
  if (isText(control) && about(key) === null) {
    const label = control.closest("label").querySelector(".label").textContent;
    describe(key, { label, part: control.closest("[data-part]").dataset.part, over: given, replaces: given });
  }
  remember(key, control.value);
  restore(control);
}

function restore(control) {
  const [key, given] = [keyOf(control), givenTo(control)];
  if (recall(key) === given) discardDraft(key);
  const draft = recall(key);
  if (control.type === "radio") {
    control.checked = control.value === (draft ?? given);
    return;
  }
  const fits = isText(control) || [...control.options].some((each) => each.value === draft);
  const value = draft !== null && fits ? draft : given;
  if (control.value !== value) control.value = value;
  if (isKeptLine(control.form)) control.form.toggleAttribute("data-unkept", value !== given);
}

export const restoreDrafts = () => controls().forEach(restore);

// Whether the words that its draft was typed over have changed since.
export function isOvertaken(control) {
  const facts = about(keyOf(control));
  return facts !== null && facts.over !== givenTo(control);
}

export function wordsTyped() {
  const keys = keysThatBegin(`about draft ${owner()} `).map((each) => each.slice("about ".length));
  return keys.map((key) => ({ key, text: recall(key) ?? "", ...about(key) }));
}

// A kept line also says what it replaces, so that it never replaces words that its writer has not seen.
export function typedIn(form) {
  const typed = Object.fromEntries(new FormData(form));
  if (!isKeptLine(form)) return typed;
  const [field] = form.elements;
  return { ...typed, was: about(keyOf(field))?.replaces ?? field.defaultValue };
}

// Whatever has been typed since the tap is kept.
export function spendDrafts(draft, fields) {
  for (const [name, sent] of Object.entries(fields)) {
    const key = `${draft} ${name}`;
    if (recall(key) === sent) discardDraft(key);
    else if (about(key)) describe(key, { over: sent.trim(), replaces: sent.trim() });
  }
}

export const discardDrafts = (draft) => keysThatBegin(`${draft} `).forEach(discardDraft);

// After a refusal, which has quoted what is there now.
export function rebase(draft) {
  for (const { elements: [field] } of document.querySelectorAll("[data-unkept]")) {
    if (nameOf(field.form) === draft) describe(keyOf(field), { replaces: field.defaultValue });
  }
}
