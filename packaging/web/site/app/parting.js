// A closing tab cannot wait for IndexedDB. What it had yet to store goes into localStorage, which
// answers at once, and the next tab stores it.

import { send } from "./program.js";

const NOTES = "falling-banana-unsaved/";
const ownNote = `${NOTES}${Date.now()}-${Math.random()}`;

/** @param {(storage: Storage) => void} use */
function withLocalStorage(use) {
  try {
    use(localStorage);
  } catch (error) {
    console.warn(error);
  }
}

let hasNote = false;

export function followClosing() {
  addEventListener("pagehide", askForNote);
  // A phone may end a hidden tab with no other warning.
  document.addEventListener("visibilitychange", askForNote);
}

const askForNote = () => send({ type: "closing" });

/**
 * A note must not outlive what it holds, which it would lay over later changes.
 * @param {boolean} wasRefused
 */
export function renewNote(wasRefused) {
  if (wasRefused || hasNote || document.hidden) askForNote();
}

/** @param {string | null} note */
export function leaveNote(note) {
  hasNote = note !== null;
  withLocalStorage((storage) =>
    note === null ? storage.removeItem(ownNote) : storage.setItem(ownNote, note),
  );
}

export function takeNotes() {
  /** @type {string[]} */
  const notes = [];
  withLocalStorage((storage) => {
    for (const key of Object.keys(storage)
      .filter((key) => key.startsWith(NOTES))
      .sort()) {
      notes.push(storage.getItem(key) ?? "");
      storage.removeItem(key);
    }
  });
  return notes;
}
