// Half-typed text and ticked options, kept until the table has taken them. A control shows its draft, or else what
// the laptop gave it.

import { recall, remember } from "./memory.js";

// Each campaign and player has drafts of their own, and so has each form.
export const owner = () => document.querySelector("[data-owner]")?.dataset.owner ?? "";
export const nameOf = (form) => `draft ${owner()} ${form.dataset.key}`;
const keyOf = (control) => `${nameOf(control.form)} ${control.name}`;
const isKeptLine = (form) => form.matches("[data-sent-when-left]");

export function keepDraft(control) {
  if (!control.form?.dataset.action) return;
  const key = keyOf(control);
  const isAsGiven = control.type !== "radio" && control.value === control.defaultValue;
  if (isKeptLine(control.form) && recall(key) === null) remember(`${key} was`, control.defaultValue);
  remember(key, isAsGiven ? null : control.value);
  control.form.toggleAttribute("data-unkept", isKeptLine(control.form) && !isAsGiven);
}

function restore(control) {
  const draft = recall(keyOf(control));
  if (control.type === "radio") {
    control.checked = draft === null ? control.defaultChecked : control.value === draft;
    return;
  }
  const offered = [...(control.options ?? [])];
  const given = offered.length ? (offered.find((each) => each.defaultSelected) ?? offered[0]).value : control.defaultValue;
  const value = draft !== null && (!offered.length || offered.some((each) => each.value === draft)) ? draft : given;
  if (control.value !== value) control.value = value;
  if (isKeptLine(control.form)) control.form.toggleAttribute("data-unkept", value !== given);
}

export function restoreDrafts(root) {
  root.querySelectorAll("form[data-action] [name]").forEach(restore);
}

// A kept line also says what it held as the typing began, so that it never replaces words that its writer has not seen.
export function typedIn(form) {
  const typed = Object.fromEntries(new FormData(form));
  return isKeptLine(form) ? { ...typed, was: recall(`${keyOf(form.elements[0])} was`) ?? "" } : typed;
}

// Whatever has been typed since the tap is kept.
export function spendDrafts(draft, fields) {
  for (const [name, sent] of Object.entries(fields)) {
    const key = `${draft} ${name}`;
    if (recall(key) === sent) remember(key, null);
    if (recall(`${key} was`) !== null) remember(`${key} was`, recall(key) === null ? null : sent.trim());
  }
}

// After a refusal, which has quoted what is there now.
export function rebase(draft) {
  for (const { elements: [field] } of document.querySelectorAll("[data-unkept]")) {
    if (nameOf(field.form) === draft) remember(`${keyOf(field)} was`, field.defaultValue);
  }
}
