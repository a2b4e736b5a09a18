// A copy of the database in memory, which the game reads, and the commits that change both.

import { addPieces, concatenate, isSame, openDatabase, result, transact } from "./database.js";
import { send } from "./program.js";
import { asFolder, moveOldEntries, oldEntries } from "./migration.js";

/** Each round adds a small piece, and thousands of those would be slow to load. */
const MOST_SMALL_PIECES = 100;
const SMALL_PIECE_BYTES = 16 << 10;
const CHANGED = new Error("Another tab was first.");

/** @type {IDBDatabase | undefined} */
let database;
/** @type {unknown} */
let openingError;
/** @type {Map<string, Uint8Array>} */
let storedFiles = new Map();
/** @type {{ key: IDBValidKey, bytes: Uint8Array }[]} */
let pieces = [];
/** It changes whenever the history is not just added to. */
let edition = 0;
let lastTicket = 0;
/** @type {(wasRefused: boolean) => void} */
let afterCommit = () => {};
/** Readings take turns, so that the copy never goes back in time. */
let reading = Promise.resolve();
const otherTabs = globalThis.BroadcastChannel && new BroadcastChannel("falling-banana");

/** Where the browser keeps nothing, the game starts all the same, and is told at its first commit. */
export async function loadStorage() {
  try {
    const opened = await openDatabase();
    await moveOldEntries(opened);
    database = opened;
    await catchUp();
  } catch (error) {
    console.warn(error);
    database = undefined;
    openingError = error;
    const { files, lines } = asFolder(oldEntries());
    storedFiles = files;
    pieces = [{ key: 0, bytes: lines }];
  }
}

/** @param {typeof afterCommit} listener */
export function followStorage(listener) {
  afterCommit = listener;
  const tell = () => catchUp().then(() => send({ type: "storageChanged" }), console.warn);
  otherTabs?.addEventListener("message", tell);
  // A tab that was frozen has heard nothing.
  document.addEventListener("visibilitychange", () => document.hidden || tell());

  joinSmallPieces().catch(console.warn);
}

export function askToLast() {
  navigator.storage?.persist?.().catch(console.warn);
}

export const isEmpty = () => storedFiles.size === 0;
export const isConnected = () => storedFiles.has("connections.json");

/**
 * `undefined` for a request that is not about the storage.
 * @param {import("./protocol.js").Request} request
 * @param {ArrayBuffer} bytes
 */
export function answerStorage(request, bytes) {
  switch (request.type) {
    case "paths":
      return [...storedFiles.keys()];
    case "read":
      return storedFiles.get(request.path) ?? false;
    case "historyState":
      return { length: pieces.reduce((sum, { bytes }) => sum + bytes.length, 0), edition };
    case "history":
      return historyFrom(request.from) ?? false;
    case "commit":
      return commit(request, new Uint8Array(bytes));
  }
}

/** @param {number} from The rest of the piece that holds this byte is returned. */
function historyFrom(from) {
  for (const { bytes } of pieces) {
    if (from < bytes.length) return bytes.subarray(from);
    from -= bytes.length;
  }
  return undefined;
}

/**
 * The answer comes as a message with the ticket that is returned, once the copy is up to date.
 * @param {import("./protocol.js").Commit} request
 * @param {Uint8Array} bytes Each file's in turn, and then the history's.
 */
function commit({ files, clearsHistory, isSynced }, bytes) {
  if (!database) return { refusal: refusalOf(openingError) };
  const ticket = ++lastTicket;
  const [before, cleared] = [storedFiles, clearsHistory ? pieces.map(({ key }) => key) : []];
  const done = withDatabase(isSynced ? "synced" : "quick", async (stores) => {
    let at = 0;
    for (const { path, size } of files) {
      if (!isSame(await result(stores.files.get(path)), before.get(path))) throw CHANGED;
      if (size === null) stores.files.delete(path);
      else stores.files.put(bytes.slice(at, (at += size)), path);
    }
    if (cleared.length > 0 && !(await deletePieces(stores.history, cleared))) throw CHANGED;
    addPieces(stores.history, bytes.subarray(at));
    // Otherwise it would wait for this tab, which may be closing.
    stores.files.transaction.commit?.();
  });
  void done
    .then(() => null, refusalOf)
    .then(async (refusal) => {
      if (!refusal) otherTabs?.postMessage(ticket);
      const fault = await catchUp().then(() => null, refusalOf);
      // With a stale copy, the game would send the same change for ever.
      send({ type: "stored", ticket, refusal: refusal && (fault ?? refusal) });
      afterCommit(refusal !== null);
    });
  return { ticket };
}

/** @param {unknown} error */
function refusalOf(error) {
  if (error === CHANGED) return "changed";
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  // Once WebKit has lost its connection, it gives these until the page is loaded again.
  return database && ["UnknownError", "InvalidStateError"].includes(name) ? "lost" : "forbidden";
}

/**
 * A browser may close the connection at any time, as Safari does to a tab in the background.
 * @template T
 * @param {Parameters<typeof transact>[1]} kind
 * @param {(stores: import("./database.js").Stores) => Promise<T>} work
 */
async function withDatabase(kind, work) {
  try {
    return await transact(/** @type {IDBDatabase} */ (database), kind, work);
  } catch (error) {
    if (!(error instanceof Error && error.name === "InvalidStateError")) throw error;
    database = await openDatabase();
    return transact(database, kind, work);
  }
}

export function catchUp() {
  const read = () => withDatabase("read", readChanges);
  reading = reading.catch(() => {}).then(() => database && read());
  return reading;
}

/** @param {import("./database.js").Stores} stores */
async function readChanges({ files, history }) {
  const [paths, contents, keys] = await Promise.all([
    result(files.getAllKeys()),
    result(files.getAll()),
    result(history.getAllKeys()),
  ]);
  // A key is never used twice, so the pieces that are still there are as they were.
  const firstGone = pieces.findIndex(({ key }, at) => key !== keys[at]);
  const kept = firstGone < 0 ? pieces : pieces.slice(0, firstGone);
  const newKeys = keys.slice(kept.length);
  const added =
    newKeys.length > 0 ? await result(history.getAll(IDBKeyRange.lowerBound(newKeys[0]))) : [];
  if (firstGone >= 0) edition++;
  pieces = [...kept, ...newKeys.map((key, at) => ({ key, bytes: added[at] }))];
  storedFiles = new Map(paths.map((path, at) => [String(path), contents[at]]));
}

/**
 * Whether they were all still there.
 * @param {IDBObjectStore} history
 * @param {IDBValidKey[]} keys A run of them, in order.
 */
async function deletePieces(history, keys) {
  const range = IDBKeyRange.bound(keys[0], keys[keys.length - 1]);
  const isWhole = (await result(history.count(range))) === keys.length;
  if (isWhole) history.delete(range);
  return isWhole;
}

async function joinSmallPieces() {
  const isSmall = pieces.map(({ bytes }) => bytes.length < SMALL_PIECE_BYTES);
  if (isSmall.filter(Boolean).length <= MOST_SMALL_PIECES) return;
  // Those that follow go too, since a new piece can only be put at the end.
  const last = pieces.slice(isSmall.indexOf(true));
  await withDatabase("synced", async ({ history }) => {
    const keys = last.map(({ key }) => key);
    if (await deletePieces(history, keys))
      addPieces(history, concatenate(last.map(({ bytes }) => bytes)));
  });
  otherTabs?.postMessage(0);
  await catchUp();
}
