// Turns a host's answer into a program, and keeps the files that not every device needs.

const SCOPE = new URL("..", import.meta.url).href;
/** offline.js has the same name, and drops the caches of other versions. */
const CACHE = `falling-banana ${SCOPE} ${new URL(".", import.meta.url).href.slice(SCOPE.length, -1)}`;

/**
 * Over plain HTTP there are no caches, and a full one is no reason not to run.
 * @param {string} name
 */
export async function keptFile(name) {
  const address = new URL(name, import.meta.url);
  const cache = await self.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(address);
  if (kept) return kept;
  const response = await fetch(address);
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (response.ok && !isPage) await cache?.put(address, response.clone()).catch(console.warn);
  return response;
}

/** @param {string} name */
export const isKept = async (name) => Boolean(await caches.match(new URL(name, import.meta.url)));

/**
 * It is downloaded when it is first needed. It is `undefined` if it cannot be had.
 * @param {"game.wasm" | "worker.wasm" | "desk.wasm" | "pdf.wasm"} name
 */
export const keptProgram = (name) =>
  keptFile(name)
    .then(compile)
    .catch(() => undefined);

/**
 * `undefined` where the host has answered with something else.
 * @param {Response} response
 */
export async function compile(response) {
  if (response.status >= 500) throw new Error(`${response.url}: ${response.status}`);
  const type = response.headers.get("content-type");
  if (!response.ok || type?.startsWith("text/html")) return undefined;
  // Not every host knows the type that compiling during the download asks for.
  return type === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
