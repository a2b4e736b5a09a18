// Gets the words' sounds and pictures, a file at a time, as they are first needed.

import { keptFile } from "./compiling.js";

const VOLUMES = 8;
/** A file that could not be had is asked for again after this long. */
const REST_MS = 30_000;

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();
/** @type {Map<string, number>} */
const askedAt = new Map();

/** @param {string} name */
async function load(name) {
  askedAt.set(name, performance.now());
  const response = await keptFile(name).catch(() => undefined);
  if (!response?.ok || response.headers.get("content-type")?.startsWith("text/html")) return;
  arrived.set(name, new Uint8Array(await response.arrayBuffer()));
}

/**
 * The program does not wait, and is told `false` until the file has come.
 * @param {string} name
 * @param {() => void} [onLoaded]
 */
function piece(name, onLoaded) {
  const isDue = performance.now() >= (askedAt.get(name) ?? -REST_MS) + REST_MS;
  if (!arrived.has(name) && isDue) load(name).then(onLoaded, console.warn);
  return arrived.get(name) ?? false;
}

/** @param {number} number */
const volumeName = (number) => `sounds/${number}.txt`;

/** @param {number} number */
export const volume = (number) => piece(volumeName(number));

/** @type {(number: number, onLoaded: () => void) => Uint8Array | false} */
export const sheet = (number, onLoaded) => piece(`pictures/${number}.bin`, onLoaded);

/** The desk names the slips in any word, and must do so in the same way each time. */
export const loadVolumes = () =>
  Promise.allSettled(Array.from({ length: VOLUMES }, (_, at) => load(volumeName(at))));
