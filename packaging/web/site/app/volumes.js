// Gets the volumes of English words' sounds, each when some word first needs it.

import { keptFile } from "./compiling.js";

const COUNT = 8;
/** A volume that could not be had is asked for again after this long. */
const REST_MS = 30_000;

/** @type {Map<number, Uint8Array>} */
const arrived = new Map();
/** @type {Map<number, number>} */
const askedAt = new Map();

/** @param {number} number */
async function load(number) {
  askedAt.set(number, performance.now());
  const response = await keptFile(`sounds/${number}.txt`).catch(() => undefined);
  if (!response?.ok || response.headers.get("content-type")?.startsWith("text/html")) return;
  arrived.set(number, new Uint8Array(await response.arrayBuffer()));
}

/**
 * The program does not wait. Until the volume has come, it goes by a word's letters.
 * @param {number} number
 */
export function volume(number) {
  const isDue = performance.now() >= (askedAt.get(number) ?? -REST_MS) + REST_MS;
  if (!arrived.has(number) && isDue) load(number).catch(console.warn);
  return arrived.get(number) ?? false;
}

/** The desk names the slips in any word, and must do so in the same way each time. */
export const loadVolumes = () =>
  Promise.allSettled(Array.from({ length: COUNT }, (_, at) => load(at)));
