// Loads the game, and is the only file that calls into it.

import { compile } from "./compiling.js";
import { headOf, split } from "./protocol.js";

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} main
 * @property {() => void} frame
 * @property {(width: number, height: number) => void} resize
 * @property {(length: number) => void} game_receive
 */

/** @type {Exports | undefined} */
let game;
/** @type {Uint8Array[]} What the game is about to take. A year of history is not copied twice. */
let waiting = [];
/** @type {((game: Exports) => void)[]} */
const calls = [];

/** `undefined` where the host has answered with something else. */
export async function download() {
  const response = await fetch(new URL("game.wasm", import.meta.url));
  // A download that fails is told of by the compiling.
  if (response.ok) showProgress(response.clone()).catch(() => {});
  return compile(response);
}

/**
 * The bar has the file's size from the build, since a host that compresses it gives another.
 * @param {Response} response
 */
async function showProgress({ body }) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
  const reader = body?.getReader();
  for (let piece; (piece = (await reader?.read())?.value);) bar.value += piece.length;
}

/**
 * @param {WebAssembly.Module} module
 * @param {number} webgl Its version.
 * @param {(request: import("./protocol.js").Request, bytes: ArrayBuffer) => unknown} answer
 */
export async function start(module, webgl, answer) {
  /** @type {(address: number, length: number) => Uint8Array} */
  const memory = (address, length) => new Uint8Array(wasm_memory.buffer, address >>> 0, length);
  const page = {
    /** @type {(address: number, length: number) => number} */
    page_ask(address, length) {
      const reply = answer(...split(memory(address, length)));
      return reply instanceof Uint8Array ? offer(true, reply) : offer(reply);
    },
    /** @type {(address: number, length: number) => void} */
    page_take(address, length) {
      const [room, [head = [], bytes = []]] = [memory(address, length), waiting];
      room.set(head);
      room.set(bytes, head.length);
    },
  };
  // Of miniquad's loader only OpenGL is used: its input would take the browser's shortcuts, and
  // its loop would never rest.
  const unused = () => {};
  const env = {
    ...importObject.env,
    init_webgl: () => init_webgl(webgl),
    run_animation_loop: unused,
    setup_canvas_size: unused,
    sapp_set_cursor_grab: unused,
  };
  // The workbook library links wasm-bindgen, for a clock and random numbers that are never used.
  const never = new Proxy(
    {},
    {
      get: (_, name) => () => {
        throw new Error(`${String(name)} is not provided`);
      },
    },
  );
  const imports = {
    env,
    page,
    __wbindgen_placeholder__: never,
    __wbindgen_externref_xform__: never,
  };
  const { exports } = await WebAssembly.instantiate(module, imports);
  game = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  wasm_memory = game.memory;
  wasm_exports = exports;
  call((game) => game.main());
}

export function stop() {
  game = undefined;
}

/**
 * A request may raise an event, by moving the focus. That waits until the game has returned.
 * @param {(game: Exports) => void} act
 */
function call(act) {
  if (!game || calls.push(act) > 1) return;
  try {
    for (const next of calls) if (game) next(game);
  } catch (error) {
    console.error(error);
    stop();
    // The same place might bring the same fault.
    history.replaceState(null, "");
    tellTrouble("crashed");
  } finally {
    calls.length = 0;
  }
}

/**
 * @param {import("./protocol.js").Message} message
 * @param {Uint8Array} [bytes]
 */
export function send({ type, ...fields }, bytes) {
  // With its type as the key, the game reads it in one pass.
  const message = { [type]: Object.keys(fields).length > 0 ? fields : null };
  call((game) => game.game_receive(offer(message, bytes)));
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

export function paint() {
  call((game) => game.frame());
}

/** @type {(width: number, height: number) => void} */
export const resize = (width, height) => call((game) => game.resize(width, height));
