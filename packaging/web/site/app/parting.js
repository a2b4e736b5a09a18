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

export function followClosing() {
  addEventListener("pagehide", () => send({ type: "closing" }));
  // A page that the Back button has brought back goes on storing by itself.
  addEventListener("pageshow", () => withLocalStorage((storage) => storage.removeItem(ownNote)));
}

/** @param {string} note */
export function leaveNote(note) {
  withLocalStorage((storage) => storage.setItem(ownNote, note));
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
