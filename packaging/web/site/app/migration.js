// Moves what earlier releases kept in localStorage to IndexedDB. The game then migrates the files.

import { addPieces, concatenate, isSame, result, transact } from "./database.js";

const ROOT = "falling-banana/";
const OLD_LINES = "history.jsonl/";
/** Before bytes that are not text, which follow in base64. */
const BINARY = "\u0001";
/** A checksum of each entry that was last copied. localStorage may let them go only later. */
const COPIED = "copied-from-local-storage";

/** @returns {[path: string, bytes: Uint8Array][]} In order, which is that of the history's lines. */
export function oldEntries() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(ROOT));
    return keys.sort().map((key) => [key.slice(ROOT.length), oldBytes(localStorage[key])]);
  } catch {
    return [];
  }
}

/** @param {string} value */
function oldBytes(value) {
  if (!value.startsWith(BINARY)) return new TextEncoder().encode(value);
  return Uint8Array.from(atob(value.slice(1)), (character) => character.charCodeAt(0));
}

/** @param {ReturnType<typeof oldEntries>} entries */
export function asFolder(entries) {
  const lines = entries.filter(([path]) => path.startsWith(OLD_LINES)).map(([, bytes]) => bytes);
  const files = new Map(entries.filter(([path]) => !path.startsWith(OLD_LINES)));
  return { files, lines: concatenate(lines) };
}

/**
 * The copy is one transaction, and the old keys go only after it. A tab that is closed in between,
 * or a second tab, finds what was copied and does not copy it again.
 * @param {IDBDatabase} database
 */
export async function moveOldEntries(database) {
  const entries = oldEntries();
  if (entries.length === 0) return;
  await transact(database, "synced", async (stores) => {
    const note = await result(stores.files.get(COPIED));
    const copied = new Set(note ? JSON.parse(new TextDecoder().decode(note)) : []);
    const { files, lines } = asFolder(entries.filter((entry) => !copied.has(markOf(entry))));
    for (const [path, bytes] of files) {
      // A tab of an old release may have gone on writing since the first move.
      const newer = await result(stores.files.get(path));
      const aside = path.replace(/(\.[^./]*)?$/, `-old-${Date.now()}$1`);
      stores.files.put(bytes, newer && !isSame(newer, bytes) ? aside : path);
    }
    addPieces(stores.history, lines);
    stores.files.put(new TextEncoder().encode(JSON.stringify(entries.map(markOf))), COPIED);
  });
  for (const [path] of entries) localStorage.removeItem(ROOT + path);
}

/** @param {ReturnType<typeof oldEntries>[number]} entry */
function markOf([path, bytes]) {
  /** @type {(sum: number, byte: number) => number} */
  const mix = (sum, byte) => (Math.imul(sum, 31) + byte) | 0;
  const marked = concatenate([new TextEncoder().encode(path), bytes]);
  return `${marked.length} ${marked.reduce(mix, 0)}`;
}
