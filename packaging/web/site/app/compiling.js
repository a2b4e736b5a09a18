// Turns a host's answer into a program.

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
