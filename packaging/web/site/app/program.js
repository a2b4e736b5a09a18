// Runs this thread's program, which is the game, the reader or the desk. It is the only file that calls into one.

import { headOf, split } from "./protocol.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} main
 * @property {() => void} frame
 * @property {(width: number, height: number) => void} resize
 * @property {(length: number) => void} game_receive
 */

/**
 * @typedef {object} Host
 * @property {(request: import("./protocol.js").Request, bytes: ArrayBuffer) => unknown} answer
 * @property {() => void} onCrash
 * @property {WebAssembly.ModuleImports} [env] OpenGL, where there is a canvas.
 */

/** @type {{ exports: Exports, host: Host } | undefined} */
let running;
/** @type {Uint8Array[]} What the program is about to take. A year of history is not copied twice. */
let waiting = [];
/** @type {((exports: Exports) => void)[]} */
const calls = [];

/**
 * It does nothing until its `main` is called.
 * @param {WebAssembly.Module} module
 * @param {Host} host
 */
export async function instantiate(module, host) {
  /** @type {(address: number, length: number) => Uint8Array} */
  const memory = (address, length) => new Uint8Array(exports.memory.buffer, address >>> 0, length);
  const page = {
    /** @type {(address: number, length: number) => number} */
    page_ask(address, length) {
      const reply = host.answer(...split(memory(address, length)));
      return reply instanceof Uint8Array ? offer(true, reply) : offer(reply);
    },
    /** @type {(address: number, length: number) => void} */
    page_take(address, length) {
      const [room, [head = [], bytes = []]] = [memory(address, length), waiting];
      room.set(head);
      room.set(bytes, head.length);
    },
  };
  // The libraries also link random numbers and more, which are never used.
  /** @type {WebAssembly.Imports} */
  const imports = { page, env: { ...host.env } };
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    // A workbook's date is the one thing that is asked of wasm-bindgen.
    if (name.startsWith("__wbg_now_")) (imports[group] ??= {})[name] = Date.now;
    (imports[group] ??= {})[name] ??= () => {
      throw new Error(`${name} is not provided`);
    };
  }
  const instance = await WebAssembly.instantiate(module, imports);
  const exports = /** @type {Exports & WebAssembly.Exports} */ (instance.exports);
  running = { exports, host };
  return exports;
}

export function stop() {
  running = undefined;
}

/**
 * A request may raise an event, by moving the focus. That waits until the program has returned.
 * @param {(exports: Exports) => void} act
 */
export function call(act) {
  if (!running || calls.push(act) > 1) return;
  const { exports, host } = running;
  try {
    for (const next of calls) if (running) next(exports);
  } catch (error) {
    console.error(error);
    stop();
    host.onCrash();
  } finally {
    calls.length = 0;
  }
}

/**
 * @param {import("./protocol.js").Message | import("./protocol.js").Question} message
 * @param {Uint8Array} [bytes]
 */
export function send({ type, ...fields }, bytes) {
  // With its type as the key, the program reads it in one pass.
  const message = { [type]: Object.keys(fields).length > 0 ? fields : null };
  call((exports) => exports.game_receive(offer(message, bytes)));
}

/**
 * Returns the length of what then waits.
 * @param {unknown} value
 * @param {Uint8Array} [bytes]
 */
function offer(value, bytes = new Uint8Array()) {
  const head = headOf(value);
  waiting = [head, bytes];
  return head.length + bytes.length;
}
