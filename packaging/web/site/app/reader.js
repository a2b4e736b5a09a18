// Has a file read in a worker. Each file has a new one, since WebAssembly never gives memory back.

import { keptProgram } from "./compiling.js";
import { laidOut } from "./pdf.js";
import { send } from "./program.js";

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {{ worker?: Worker } | undefined} */
let reading;

/**
 * The game waits for one file at a time, and would take an earlier one's answer for this one's.
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export async function askReader(name, bytes) {
  stopReader();
  /** @type {typeof reading} */
  const own = (reading = {});
  [module, bytes] = await Promise.all([module ?? keptProgram("worker.wasm"), laidOut(bytes)]);
  if (reading !== own) return;
  if (!module) return fail();
  own.worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  own.worker.onmessage = ({ data }) => {
    stopReader();
    send(data.message, data.bytes && new Uint8Array(data.bytes));
  };
  // The worker catches all that goes wrong once its script has come.
  own.worker.onerror = fail;
  own.worker.postMessage({ module, name, bytes }, [bytes]);
}

function fail() {
  stopReader();
  send({ type: "readerFailed", problem: "NoReader" });
}

export function stopReader() {
  reading?.worker?.terminate();
  reading = undefined;
}
