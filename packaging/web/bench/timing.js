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

/** @param {number[]} times */
export const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
