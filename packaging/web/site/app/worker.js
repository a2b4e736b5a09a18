// Runs the reader, away from the page. Its answer is null if the reader fails.

/** @type {{ memory: WebAssembly.Memory, main(): void, game_receive(length: number): void }} */
let reader;
/** @type {Uint8Array[]} What the reader is about to take. */
let waiting = [];

/** @type {(address: number, length: number) => Uint8Array} */
const memory = (address, length) => new Uint8Array(reader.memory.buffer, address >>> 0, length);

/** @param {Uint8Array[]} parts */
function offer(...parts) {
  waiting = parts;
  return parts.reduce((length, part) => length + part.length, 0);
}

const page = {
  /** @type {(address: number, length: number) => number} */
  page_ask(address, length) {
    const answer = memory(address, length).slice();
    postMessage(answer, { transfer: [answer.buffer] });
    return offer(new TextEncoder().encode("null"));
  },
  /** @type {(address: number, length: number) => void} */
  page_take(address, length) {
    const [room, [head = [], bytes = []]] = [memory(address, length), waiting];
    room.set(head);
    room.set(bytes, head.length);
  },
};

/** @param {WebAssembly.Module} module */
async function start(module) {
  // The libraries link OpenGL, a clock and random numbers, none of which reading uses.
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      throw new Error(`${name} is not provided`);
    };
  }
  const { exports } = await WebAssembly.instantiate(module, { ...imports, page });
  reader = /** @type {typeof reader} */ (/** @type {unknown} */ (exports));
  reader.main();
}

onmessage = async ({ data: { module, head, bytes } }) => {
  try {
    if (!reader) await start(module);
    reader.game_receive(offer(head, new Uint8Array(bytes)));
  } catch (error) {
    console.warn(error);
    postMessage(null);
  }
};
