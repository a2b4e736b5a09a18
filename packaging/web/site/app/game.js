// Loads the game, and gives it the canvas.

import { compile } from "./compiling.js";
import { call, instantiate } from "./program.js";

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
 * @param {import("./program.js").Host["answer"]} answer
 */
export async function start(module, webgl, answer) {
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
  const exports = await instantiate(module, { answer, onCrash, env });

  wasm_memory = exports.memory;
  wasm_exports = exports;
  call((game) => game.main());
}

function onCrash() {
  // The same place might bring the same fault.
  history.replaceState(null, "");
  tellTrouble("crashed");
}

export function paint() {
  call((game) => game.frame());
}

/** @type {(width: number, height: number) => void} */
export const resize = (width, height) => call((game) => game.resize(width, height));
