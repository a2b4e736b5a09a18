// Has files read and workbooks written in a worker, whose program is downloaded when it is first needed.

import { compile } from "./compiling.js";
import { gameModule } from "./game.js";
import { Helper } from "./helper.js";
import { send } from "./program.js";
import { catchUp } from "./storage.js";
import { saveFile } from "./transfer.js";

const PROGRAM = new URL("reader.wasm", import.meta.url);
const SCOPE = new URL("..", import.meta.url).href;
/** offline.js has the same name, and drops the caches of other versions. */
const CACHE = `falling-banana ${SCOPE} ${new URL(".", import.meta.url).href.slice(SCOPE.length, -1)}`;

/** @type {Promise<WebAssembly.Module | undefined> | undefined} */
let compiled;
/** @type {Set<Helper>} Those that Stop ends. */
const busy = new Set();

/** Over plain HTTP there are no caches, and a full one is no reason not to read. */
async function download() {
  const cache = await window.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(PROGRAM);
  if (kept) return kept;
  const response = await fetch(PROGRAM);
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (response.ok && !isPage) await cache?.put(PROGRAM, response.clone()).catch(console.warn);
  return response;
}

/** `undefined` if it cannot be had, and then the next call tries again. */
export async function readerProgram() {
  compiled ??= download()
    .then(compile)
    .catch(() => undefined);
  return (await compiled) ?? (compiled = undefined);
}

/**
 * Each file has a new worker, since WebAssembly never gives memory back.
 * @param {{ name: string, query: unknown }} file
 * @param {ArrayBuffer | undefined} bytes
 */
async function read({ name, query }, bytes) {
  const reader = new Helper(readerProgram);
  busy.add(reader);
  const reply = await reader.ask({ type: "file", name, query }, bytes);
  busy.delete(reader);
  reader.stop();
  return reply;
}

/** @param {import("./helper.js").Parcel} reply */
function passOn({ message, bytes }) {
  send(/** @type {import("./protocol.js").Message} */ (message), bytes && new Uint8Array(bytes));
}

/**
 * The game waits for one file at a time, and would take an earlier one's answer for this one's.
 * @param {{ name: string, query: unknown }} file
 * @param {ArrayBuffer} bytes
 */
export async function askReader(file, bytes) {
  stopReader();
  passOn(await read(file, bytes));
}

/**
 * @param {import("./protocol.js").Import} request
 * @param {ArrayBuffer} bytes
 */
export async function importFile(request, bytes) {
  stopReader();
  const importer = new Helper(async () => gameModule);
  busy.add(importer);
  const chance = [...crypto.getRandomValues(new Uint32Array(2))];
  let reply = await importer.ask({ ...request, chance }, bytes);
  while (reply.message.type === "askReader") {
    const answer = await read(reply.message, reply.bytes);
    reply = await importer.ask(answer.message, answer.bytes);
  }
  // It is too late to stop, since nobody would then know whether the file had been taken in.
  busy.delete(importer);
  while (reply.message.type === "saving") reply = await importer.nextReply();
  importer.stop();
  await catchUp().catch(console.warn);
  passOn(reply);
  send({ type: "storageChanged" });
}

/**
 * @param {string} name
 * @param {ArrayBuffer} sheet
 */
export async function saveWorkbook(name, sheet) {
  const writer = new Helper(readerProgram);
  const { message, bytes } = await writer.ask({ type: "workbook" }, sheet);
  writer.stop();
  if (message.type === "workbookTooLarge") return send(message);
  if (message.type !== "workbook" || !bytes) return send({ type: "noWorkbook" });
  saveFile(name, bytes);
  send({ type: "savedWorkbook", name }, new Uint8Array(bytes));
}

export function stopReader() {
  for (const helper of busy) helper.stop();
  busy.clear();
}
