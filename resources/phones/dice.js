// Dice are tapped in on six faces, and lie in a tray until they are sent. A tap on one there takes it out.

const tapped = new WeakMap();
const trayOf = (form) => form?.querySelector("[data-tray]");
const facesIn = (tray) => (tapped.get(tray) ?? []).slice(0, Number(tray.dataset.tray));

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

function lay(tray) {
  const [form, faces, count] = [tray.closest("form"), facesIn(tray), Number(tray.dataset.tray)];
  tapped.set(tray, faces);
  while (tray.children.length > count) tray.lastChild.remove();
  for (let at = 0; at < count; at++) {
    const there = tray.children[at];
    if (!there) tray.append(place(form, faces[at], at));
    else if (there.dataset.shows !== faces[at]) there.replaceWith(place(form, faces[at], at));
  }
  for (const face of form.querySelectorAll("[data-face]")) face.disabled = faces.length === count;
  form.querySelector("[type=submit]").disabled = faces.length < count;
}

export const layDice = () => document.querySelectorAll("[data-tray]").forEach(lay);

export function tapDie({ form, dataset: { face, laid } }) {
  const tray = trayOf(form);
  tapped.set(tray, face ? [...facesIn(tray), face] : facesIn(tray).filter((_, at) => at !== Number(laid)));
  lay(tray);
}

export const diceIn = (form) => (trayOf(form) ? { dice: facesIn(trayOf(form)).join(" ") } : {});
