// What the benchmarks share.

export const STARTS = 15;

/** Runs in the page. A frame begins by clearing, and reading a pixel waits until it is drawn. */
export function timeFrames() {
  window.firstFrame = new Promise((resolve, reject) => {
    setTimeout(reject, 30_000, new Error("No frame was drawn."));
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      const { clear } = prototype;
      prototype.clear = function (mask) {
        clear.call(this, mask);
        queueMicrotask(() => {
          this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
          resolve(performance.now());
        });
      };
    }
  });
}

/**
 * Runs in the page. After `watch(x, y)`, `change` is the time from the next press until the canvas
 * has changed at that place.
 */
export function timeTaps() {
  let afterFrame;
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { clear } = prototype;
    prototype.clear = function (mask) {
      clear.call(this, mask);
      queueMicrotask(() => afterFrame?.(this));
    };
  }
  const colourAt = (gl, x, y) => {
    const { left, bottom, width } = gl.canvas.getBoundingClientRect();
    const [scale, pixel] = [gl.canvas.width / width, new Uint8Array(4)];
    gl.readPixels((x - left) * scale, (bottom - y) * scale, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return pixel.join();
  };
  /** It needs one frame, to see the colour from before. */
  window.watch = (x, y) =>
    new Promise((isReady) => {
      afterFrame = (gl) => {
        const before = colourAt(gl, x, y);
        afterFrame = undefined;
        window.change = new Promise((resolve) => {
          const pressed = ({ timeStamp }) =>
            (afterFrame = (gl) => {
              if (colourAt(gl, x, y) === before) return;
              afterFrame = undefined;
              resolve(performance.now() - timeStamp);
            });
          addEventListener("pointerdown", pressed, { once: true, capture: true });
        });
        isReady();
      };
      // The game draws none while it waits.
      const main = document.querySelector("script[type=module]");
      if (main) import(new URL("screen.js", main.src).href).then((it) => it.askForFrame());
    });
}

/** @param {number[]} times */
export const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
