// Keeps the canvas at the screen's own pixels, and paints a frame when one is asked for.

import { paint, resize } from "./game.js";
import { send, stop } from "./program.js";
import { canvas, stage } from "./parts.js";

const DATE_CHECK_MS = 5000;

let wanted = 0;
let fitted = "";

/** The version of WebGL that there is, or 0. miniquad's loader later gets this same context. */
export function openGraphics() {
  sizeCanvas();
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    stop();
    tellTrouble("graphics-lost");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
  // With alpha, the page would show through the edges of letters.
  const options = { alpha: false, antialias: false, depth: false };
  if (canvas.getContext("webgl2", options)) return 2;
  const gl = /** @type {WebGLRenderingContext | null} */ (canvas.getContext("webgl", options));
  const needed = ["OES_vertex_array_object", "WEBGL_depth_texture"];
  return needed.every((name) => gl?.getExtension(name)) ? 1 : 0;
}

export function askForFrame() {
  wanted ||= requestAnimationFrame(paintNow);
}

function paintNow() {
  cancelAnimationFrame(wanted);
  wanted = 0;
  paint();
}

function sizeCanvas() {
  const { width, height } = stage.getBoundingClientRect();
  const [across, down] = [width, height].map((side) =>
    Math.max(1, Math.round(side * devicePixelRatio)),
  );
  // Even setting the same size makes the browser begin the canvas anew.
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  return { width, height };
}

function fit() {
  const { width, height } = sizeCanvas();
  const size = [width, height, canvas.width, canvas.height].join();
  if (size === fitted || width * height === 0) return;
  fitted = size;
  resize(canvas.width, canvas.height);
  send({ type: "resized", width, height });
  // A canvas is cleared by a change of size, and must not be seen so.
  paintNow();
}

/** A window that is dragged to a denser screen keeps its size. */
function followDensity() {
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", followDensity, { once: true });
  fit();
}

export function followScreen() {
  followDensity();
  new ResizeObserver(fit).observe(stage);
  document.addEventListener("fullscreenchange", tellExtent);
  followDate();
}

/** An open calendar changes at midnight. A timer for that one moment would sleep with the device. */
function followDate() {
  let today = new Date().toDateString();
  setInterval(() => {
    const now = new Date().toDateString();
    if (now !== today) askForFrame();
    today = now;
  }, DATE_CHECK_MS);
}

function tellExtent() {
  send({ type: "filledScreen", on: document.fullscreenElement !== null });
}

/** @param {boolean} on */
export function fillScreen(on) {
  (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(tellExtent);
}
