// A television, which nobody scrolls. Type shrinks to fit its box, down to a floor; what is still over comes in turns.

import { recall, remember } from "./memory.js";

const SCALES = [1.25, 1.12, 1, 0.9, 0.8, 0.7, 0.6, 0.5];
const BEAT = 4000;
const [TURN, RECAP_TURN] = [12000, 40000];
const STIRRED = 8000;
const large = matchMedia("(min-width: 900px) and (min-height: 500px)");
const boxes = () => document.querySelectorAll("[data-part=screen]:not([hidden]) .fit");
const isOver = (box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
const waited = new WeakMap();
let stirring;

// Until it is told otherwise, a large device without a seat is the players' screen.
export function isScreen() {
  const tabs = document.querySelector("[data-owner]");
  return Boolean(tabs) && !("seated" in tabs.dataset) && (recall("screen") ?? String(large.matches)) === "true";
}

export const beScreen = (is) => remember("screen", String(is));

// A box that takes whatever room is left is fitted last, once the others have settled.
export function fit() {
  const takesTheRest = (box) => Number(box.closest(".grows") !== null);
  for (const box of [...boxes()].sort((one, other) => takesTheRest(one) - takesTheRest(other))) {
    SCALES.some((scale) => {
      box.style.setProperty("--scale", scale);
      return !isOver(box);
    });
  }
}

function turn(box) {
  waited.set(box, (waited.get(box) ?? 0) + BEAT);
  if (waited.get(box) % (box.closest(".recap") ? RECAP_TURN : TURN)) return;
  const isAtEnd = box.scrollTop + box.clientHeight >= box.scrollHeight - 2;
  box.scrollTo({ top: isAtEnd ? 0 : box.scrollTop + box.clientHeight * 0.8, behavior: "smooth" });
}

// The way out shows only while somebody is at the controls.
function stir() {
  document.body.toggleAttribute("data-stirred", true);
  clearTimeout(stirring);
  stirring = setTimeout(() => document.body.removeAttribute("data-stirred"), STIRRED);
}

setInterval(() => boxes().forEach(turn), BEAT);
for (const kind of ["pointermove", "pointerdown", "keydown"]) document.addEventListener(kind, stir);
document.fonts.addEventListener("loadingdone", fit);
document.addEventListener("load", fit, true);
stir();
