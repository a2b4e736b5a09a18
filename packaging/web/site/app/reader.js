// Has files and QR codes read in a worker, by a program that is downloaded when it is first needed.

import { compile } from "./compiling.js";
import { send } from "./game.js";
import { headOf } from "./protocol.js";

const PROGRAM = new URL("reader.wasm", import.meta.url);
const SCOPE = new URL("..", import.meta.url).href;
/** offline.js has the same name, and drops the caches of other versions. */
const CACHE = `falling-banana ${SCOPE} ${new URL(".", import.meta.url).href.slice(SCOPE.length, -1)}`;

/** @type {Promise<WebAssembly.Module | undefined> | undefined} */
let compiled;
/** @type {Reader | undefined} The one that is reading a file. */
let busy;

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
async function program() {
  compiled ??= download()
    .then(compile)
    .catch(() => undefined);
  return (await compiled) ?? (compiled = undefined);
}

/** One worker, which takes one question at a time. */
export class Reader {
  /** @type {Worker | undefined} */
  #worker;
  #isStopped = false;

  /**
   * It is never settled once the reader has been stopped.
   * @param {import("./protocol.js").Question} question
   * @param {ArrayBufferLike} bytes
   * @returns {Promise<Uint8Array | import("./protocol.js").ReaderFailure>} The answer is as the game takes it.
   */
  async ask(question, bytes) {
    const module = await program();
    return new Promise((resolve) => {
      if (this.#isStopped) return;
      if (!module) return resolve("NoReader");
      this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = ({ data }) => resolve(data ?? "Crashed");
      // The worker catches all that goes wrong once its script has come.
      this.#worker.onerror = () => resolve("NoReader");
      this.#worker.postMessage({ module, head: headOf(question), bytes }, [bytes]);
    });
  }

  stop() {
    this.#isStopped = true;
    this.#worker?.terminate();
  }
}

/**
 * Each file has a new worker, since WebAssembly never gives memory back.
 * @param {{ name: string, errand: unknown }} file
 * @param {ArrayBuffer} bytes
 */
export async function askReader({ name, errand }, bytes) {
  stopReader();
  busy = new Reader();
  const answer = await busy.ask({ file: { name, errand } }, bytes);
  stopReader();
  if (typeof answer === "string") send({ type: "readerFailed", problem: answer });
  else send({ type: "answer" }, answer);
}

export function stopReader() {
  busy?.stop();
  busy = undefined;
}
