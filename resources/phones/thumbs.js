// No control arrives live under a finger. One that is new, has changed or has moved sits out a double tap's second half.

const CONTROLS = "button, summary, a, .option";
const NUDGE = 12; // pixels
const timers = new WeakMap();

const meaning = ({ dataset }) => `${dataset.action} ${dataset.fields} ${dataset.face}`;

function survey() {
  const shown = [...document.querySelectorAll(CONTROLS)].map((control) => [control, control.getBoundingClientRect()]);
  return new Map(shown.filter(([, box]) => box.width).map(([each, { x, y }]) => [each, { x, y, does: meaning(each) }]));
}

function hold(control, milliseconds) {
  clearTimeout(timers.get(control));
  control.toggleAttribute("data-arriving", true);
  timers.set(control, setTimeout(() => control.removeAttribute("data-arriving"), milliseconds));
}

export function guarding(change) {
  const before = survey();
  change();
  const milliseconds = Number(getComputedStyle(document.documentElement).getPropertyValue("--arrival"));
  for (const [control, now] of milliseconds ? survey() : []) {
    const was = before.get(control);
    if (!was || was.does !== now.does || Math.hypot(was.x - now.x, was.y - now.y) > NUDGE) hold(control, milliseconds);
  }
}

// The style sheet keeps fingers off it. This is for keys.
export const isArriving = (target) => Boolean(target.closest("[data-arriving]"));
