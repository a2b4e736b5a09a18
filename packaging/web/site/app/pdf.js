// Has a PDF laid out by a program of its own, which is downloaded only then.

import { keptProgram } from "./compiling.js";

/**
 * It gives what the reader takes in its place. Any other file comes back as it is, and so does a PDF
 * if the program cannot be had, which the reader then says.
 * @param {ArrayBuffer} bytes
 * @returns {Promise<ArrayBuffer>}
 */
export async function laidOut(bytes) {
  const isPdf = new TextDecoder().decode(bytes.slice(0, 5)) === "%PDF-";
  const module = isPdf && (await keptProgram("pdf.wasm"));
  if (!module) return bytes;
  const worker = new Worker(new URL("reader-worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<ArrayBuffer>} */
  const answer = new Promise((resolve) => {
    // After a crash there are no rows, only the sign that they follow. That is read as damaged.
    worker.onmessage = ({ data }) =>
      resolve(data.bytes ?? new TextEncoder().encode("\0printed\0").buffer);
    worker.onerror = () => resolve(bytes);
  });
  worker.postMessage({ module, name: "", bytes });
  return answer.finally(() => worker.terminate());
}
