// The page's side of a worker.

/** @typedef {import("./protocol.js").Reply} Reply */
/** @typedef {{ message: Reply, bytes?: ArrayBuffer }} Parcel */

/** @type {Parcel} */
const NOT_DOWNLOADED = { message: { type: "readerFailed", problem: "NoReader" } };

/** One worker, which takes one question at a time. No promise is settled once it is stopped. */
export class Helper {
  /** @type {Worker | undefined} */
  #worker;
  #program;
  #isStopped = false;

  /** @param {() => Promise<WebAssembly.Module | undefined>} program */
  constructor(program) {
    this.#program = program;
  }

  /**
   * @param {import("./protocol.js").Question | Reply} message
   * @param {ArrayBufferLike} [bytes]
   * @returns {Promise<Parcel>}
   */
  async ask(message, bytes = new ArrayBuffer(0)) {
    const module = await this.#program();
    if (this.#isStopped) return new Promise(() => {});
    if (!module) return NOT_DOWNLOADED;
    this.#worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.postMessage({ module, message, bytes }, [bytes]);
    return this.nextReply();
  }

  /** @returns {Promise<Parcel>} */
  nextReply() {
    return new Promise((resolve) => {
      if (!this.#worker) return;
      this.#worker.onmessage = ({ data }) => resolve(data);
      // The worker catches all that goes wrong once its script has come.
      this.#worker.onerror = () => resolve(NOT_DOWNLOADED);
    });
  }

  stop() {
    this.#isStopped = true;
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
