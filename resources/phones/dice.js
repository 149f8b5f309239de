// Dice are tapped in on six faces, and lie in a tray until they are sent. A tap on one there takes it out.
// They are remembered for their own roll, through an interruption or a reload.

import { nameOf } from "./drafts.js";
import { recall, remember } from "./memory.js";

const ROLLS_REMEMBERED = 6;
const trayOf = (form) => form?.querySelector("[data-tray]");
const trays = () => JSON.parse(recall("dice") ?? "[]");
const facesIn = (form) => trays().find(({ roll }) => roll === nameOf(form))?.faces ?? [];

function keepFaces(roll, faces) {
  const others = trays().filter((each) => each.roll !== roll);
  remember("dice", JSON.stringify(faces.length ? [...others, { roll, faces }].slice(-ROLLS_REMEMBERED) : others));
}

function place(form, face, at) {
  if (!face) return document.createElement("span");
  const die = form.querySelector(`[data-face="${face}"]`).cloneNode(true);
  delete die.dataset.face;
  delete die.dataset.arriving;
  die.disabled = false;
  die.dataset.laid = at;
  die.dataset.shows = face;
  die.setAttribute("aria-label", `Take out the ${face}`);
  return die;
}

// Returns the faces that the pool no longer has room for.
function lay(tray) {
  const [form, count] = [tray.closest("form"), Number(tray.dataset.tray)];
  const [faces, over] = [facesIn(form).slice(0, count), facesIn(form).slice(count)];
  if (over.length) keepFaces(nameOf(form), faces);
  while (tray.children.length > count) tray.lastChild.remove();
  for (let at = 0; at < count; at++) {
    const there = tray.children[at];
    if (!there) tray.append(place(form, faces[at], at));
    else if (there.dataset.shows !== faces[at]) there.replaceWith(place(form, faces[at], at));
  }
  for (const face of form.querySelectorAll("[data-face]")) face.disabled = faces.length === count;
  form.querySelector("[type=submit]").disabled = faces.length < count;
  return over;
}

export const layDice = () => [...document.querySelectorAll("[data-tray]")].flatMap(lay);

export function tapDie({ form, dataset: { face, laid } }) {
  const faces = facesIn(form);
  keepFaces(nameOf(form), face ? [...faces, face] : faces.filter((_, at) => at !== Number(laid)));
  lay(trayOf(form));
}

export const diceIn = (form) => (trayOf(form) ? { dice: facesIn(form).join(" ") } : {});

export const spendDice = (roll) => keepFaces(roll, []);
