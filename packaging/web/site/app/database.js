// IndexedDB. "files" has each file under its path, and "history" has that file in numbered pieces.

const NAME = "falling-banana";
const STORES = ["files", "history"];
/** The game copies a piece at a time, so none is large. */
const PIECE_BYTES = 1 << 20;

/** @typedef {{ files: IDBObjectStore, history: IDBObjectStore }} Stores */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function openDatabase() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files");
    request.result.createObjectStore("history", { autoIncrement: true });
  };
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * All of `work` or none of it. It must wait for nothing but its own requests.
 * @template T
 * @param {IDBDatabase} database
 * @param {"read" | "quick" | "synced"} kind
 * @param {(stores: Stores) => Promise<T>} work
 */
export async function transact(database, kind, work) {
  const transaction = database.transaction(STORES, kind === "read" ? "readonly" : "readwrite", {
    durability: kind === "synced" ? "strict" : "relaxed",
  });
  /** @type {Promise<DOMException | null | undefined>} */
  const ended = new Promise((resolve) => {
    transaction.oncomplete = () => resolve(undefined);
    transaction.onabort = () => resolve(transaction.error);
  });
  const [files, history] = [transaction.objectStore("files"), transaction.objectStore("history")];
  const outcome = await work({ files, history }).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw transaction.error ?? error;
  });
  const failure = await ended;
  if (failure !== undefined) throw failure;
  return outcome;
}

/**
 * @param {IDBObjectStore} history
 * @param {Uint8Array} bytes
 */
export function addPieces(history, bytes) {
  // A view would be stored with the whole of its buffer, so each piece is a copy.
  for (let at = 0; at < bytes.length; at += PIECE_BYTES)
    history.add(bytes.slice(at, at + PIECE_BYTES));
}

/** @param {Uint8Array[]} parts */
export function concatenate(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** @type {(one: Uint8Array | undefined, other: Uint8Array | undefined) => boolean} */
export const isSame = (one, other) =>
  one?.length === other?.length &&
  (one ?? new Uint8Array()).every((byte, at) => byte === other?.[at]);
