// What the phone remembers. A browser may refuse to store anything, and the page then remembers until it is closed.

const held = new Map();

export function recall(key) {
  try {
    return held.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  held.set(key, value);
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  } catch {
    // It is still held.
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export function keysThatBegin(start) {
  const keys = new Set([...storedKeys(), ...held.keys()]);
  return [...keys].filter((key) => key.startsWith(start) && recall(key) !== null).sort();
}

// A plain-HTTP page has no crypto.randomUUID.
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
