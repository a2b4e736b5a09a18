// Takes the site's requests to the desk's worker, one at a time.

import { openDatabase } from "../database.js";
import { moveOldEntries } from "../migration.js";
import { leaveNote, takeNotes } from "../parting.js";
import { laidOut } from "../pdf.js";
import { clock } from "../protocol.js";

/**
 * @typedef {{ type: "page", status: string, html: string, address: string }
 *   | { type: "file", name: string, bytes: ArrayBuffer }
 *   | { type: "play", fragment: string }
 *   | { type: "text", text: string }} Reply
 */

/** Only a very large file takes longer, and she may then stop it. */
const PATIENCE_MS = 2000;

const waiting = /** @type {HTMLElement} */ (document.getElementById("waiting"));
const stop = /** @type {HTMLButtonElement} */ (waiting.querySelector("button"));

/** @type {WebAssembly.Module} */
let module;
/** @type {Worker | undefined} */
let worker;
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {WebAssembly.Module} program */
export async function prepare(program) {
  module = program;
  // A worker cannot see localStorage. If the database cannot be opened, the desk says so itself.
  await openDatabase().then(moveOldEntries).catch(console.warn);
}

function startWorker() {
  const started = new Worker(new URL("../store-worker.js", import.meta.url), { type: "module" });
  const chance = [...crypto.getRandomValues(new Uint32Array(2))];
  const site = new URL("..", location.href).href;
  started.postMessage({ module, open: { type: "open", site, chance, notes: takeNotes() } });
  return started;
}

/**
 * @param {string} address
 * @param {FormData} [form]
 */
async function requestOf(address, form) {
  const entries = [...(form ?? [])];
  const [file] = entries.flatMap(([, value]) => (value instanceof File ? [value] : []));
  const request = {
    type: "request",
    method: form ? "post" : "get",
    address,
    fields: entries.filter(([, value]) => typeof value === "string"),
    file: file?.name ?? null,
    languages: navigator.languages,
    ...clock(),
  };
  return { request, bytes: file ? await laidOut(await file.arrayBuffer()) : new ArrayBuffer(0) };
}

/**
 * It gives `undefined` if she stops it, which she can until it begins to save.
 * @param {Awaited<ReturnType<typeof requestOf>>} parcel
 * @returns {Promise<Reply | { type: "redirect", address: string } | undefined>}
 */
function exchange(parcel) {
  const own = (worker ??= startWorker());
  const timer = setTimeout(() => (waiting.hidden = false), PATIENCE_MS);
  /** @type {ReturnType<typeof exchange>} */
  const reply = new Promise((resolve, reject) => {
    const end = () => {
      own.terminate();
      worker = undefined;
    };
    stop.disabled = false;
    stop.onclick = () => resolve(end() ?? undefined);
    own.onerror = () => reject(end());
    own.onmessage = ({ data }) => {
      if (data.type === "crashed") return reject(end());
      if (data.type === "saving") return void (stop.disabled = true);
      leaveNote(data.note);
      resolve({ address: parcel.request.address, ...data.response, bytes: data.bytes });
    };
    own.postMessage(parcel, [parcel.bytes]);
  });
  return reply.finally(() => {
    clearTimeout(timer);
    waiting.hidden = true;
  });
}

/**
 * It follows any redirection.
 * @param {string} address
 * @param {FormData} [form] With this it is a POST.
 * @returns {Promise<Reply | undefined>}
 */
export function ask(address, form) {
  const asked = last.then(async () => {
    let reply = await exchange(await requestOf(address, form));
    while (reply?.type === "redirect") reply = await exchange(await requestOf(reply.address));
    return reply;
  });
  last = asked.catch(() => {});
  return asked;
}
