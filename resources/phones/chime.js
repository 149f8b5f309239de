// How a phone says that something is asked of its player. An iPhone cannot vibrate, so there is a soft sound to turn on.

import { recall, remember } from "./memory.js";

const toggle = document.querySelector("[data-local=chime]");
const isOn = () => recall("chime") === "on";
let audio;

// A browser lets a page make sounds only from a tap onwards, and forgets that when the phone sleeps.
function wake() {
  // An iPhone's silent switch mutes every other kind of sound.
  if (navigator.audioSession) navigator.audioSession.type = isOn() ? "playback" : "auto";
  if (!isOn()) {
    audio?.suspend();
    return;
  }
  audio = audio ?? new AudioContext();
  audio.resume();
}

function ring() {
  [660, 880].forEach((pitch, at) => {
    const [tone, volume, start] = [audio.createOscillator(), audio.createGain(), audio.currentTime + at * 0.14];
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  });
}

export function call() {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  if (isOn() && audio) ring();
}

export function flipChime() {
  remember("chime", isOn() ? null : "on");
  toggle.setAttribute("aria-pressed", isOn());
  wake();
  if (isOn()) ring();
}

toggle.setAttribute("aria-pressed", isOn());
document.addEventListener("click", wake);
