// Half-typed text and ticked options, kept until the table has taken them.

import { recall, remember } from "./memory.js";

// Each campaign and player has drafts of their own.
export const owner = () => document.querySelector("[data-owner]")?.dataset.owner ?? "";
const keyOf = (control) => `draft ${owner()} ${control.form.dataset.action} ${control.name}`;
const controlsIn = (root) => root.querySelectorAll("form[data-action] [name]");

export function keepDraft(control) {
  if (control.form?.dataset.action) remember(keyOf(control), control.value);
}

export function restoreDrafts(root) {
  for (const control of controlsIn(root)) {
    const draft = recall(keyOf(control));
    if (draft === null) continue;
    if (control.type === "radio") control.checked = control.value === draft;
    else if (control.value !== draft) control.value = draft;
  }
}

// Whatever has been typed since the tap is kept.
export function spendDrafts({ action, fields, owner: whose }) {
  for (const [name, sent] of Object.entries(fields)) {
    const key = `draft ${whose} ${action} ${name}`;
    if (recall(key) !== sent) continue;
    remember(key, null);
    for (const control of controlsIn(document)) {
      if (keyOf(control) === key && "defaultValue" in control && control.type !== "radio") {
        control.value = control.defaultValue;
      }
    }
  }
}
