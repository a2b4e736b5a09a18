// Makes the courier's calls to a school's server. src/web/courier.rs says what to send, in a worker.
// None of it runs until this device has been connected.

import { keptProgram } from "./compiling.js";
import { clock } from "./protocol.js";

/**
 * @typedef {"game.wasm" | "desk.wasm"} Program
 * @typedef {{ connection: string, number: number, delay: number, address: string, token: string, bytes: ArrayBuffer }} Call
 * @typedef {{ number?: number, status?: number, bytes?: ArrayBuffer }} Answer An empty one only says that the store has changed.
 */

const LOCK = "falling-banana-courier";
/** The server keeps a call waiting for 25 s at most, and a slow line takes a second for this many bytes. */
const PATIENCE_MS = 40_000;
const BYTES_A_SECOND = 30_000;
const RESTART_MS = 5000;

/** @type {Program | undefined} The program that has the courier, once one is wanted. */
let program;
let isQueuing = false;
/** @type {AbortController | undefined} It ends the courier of this tab. */
let running;

/**
 * It may be called any number of times.
 * @param {Program} own The page's own program.
 */
export function runCourier(own) {
  if (program) return;
  program = own;
  if (!navigator.locks) return start();
  // A browser may freeze a hidden tab, so the one that is showing takes over.
  const takeOver = () => running ?? lead(!document.hidden);
  document.addEventListener("visibilitychange", takeOver);
  void takeOver();
}

/**
 * One tab at a time does the work. Over plain HTTP there are no locks, and two do no harm.
 * @param {boolean} steal
 */
async function lead(steal) {
  if (!steal && isQueuing) return;
  isQueuing ||= !steal;
  try {
    await navigator.locks.request(LOCK, { steal }, () => {
      isQueuing &&= steal;
      start();
      return new Promise(() => {});
    });
  } catch (error) {
    running?.abort();
    running = undefined;
    if (error instanceof Error && error.name === "AbortError") void lead(false);
    else start();
  }
}

function start() {
  running?.abort();
  const own = (running = new AbortController());
  carry(own.signal).catch((error) => {
    console.warn(error);
    own.abort();
    setTimeout(() => running === own && start(), RESTART_MS);
  });
}

/**
 * It goes on until the signal, unless its worker fails.
 * @param {AbortSignal} signal
 */
async function carry(signal) {
  const module = program && (await keptProgram(program));
  if (signal.aborted) return;
  if (!module) throw new Error("The courier could not be downloaded.");
  const worker = new Worker(new URL("store-worker.js", import.meta.url), { type: "module" });
  const changes = new BroadcastChannel("falling-banana");
  /** @type {Map<string, AbortController>} */
  const calls = new Map();
  /** @type {Answer[]} The first is the turn that is under way. */
  const turns = [];

  /** @param {Answer} answer */
  function queue(answer) {
    const isImplied = answer.number === undefined && turns.length > 1;
    if (!isImplied && turns.push(answer) === 1) begin();
  }
  function begin() {
    const { bytes = new ArrayBuffer(0), ...rest } = turns[0];
    worker.postMessage({ request: { type: "turn", ...clock(), ...rest }, bytes }, [bytes]);
  }
  /** @param {Call} call */
  async function make(call) {
    const own = new AbortController();
    calls.get(call.connection)?.abort();
    calls.set(call.connection, own);
    const answer = await post(call, own);
    if (calls.get(call.connection) === own) queue(answer);
  }
  /** @param {number | null} retry */
  function end(retry) {
    turns.shift();
    if (turns.length > 0) begin();
    else if (retry !== null) setTimeout(queue, retry, {});
  }

  signal.addEventListener("abort", () => {
    worker.terminate();
    changes.close();
    for (const call of calls.values()) call.abort();
  });
  const chance = [...crypto.getRandomValues(new Uint32Array(2))];
  worker.postMessage({ module, open: { type: "courier", chance } });
  changes.onmessage = () => queue({});
  queue({});
  await new Promise((_, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => {
      if (data.type === "call") void make(data);
      if (data.type === "done") end(data.retry);
      if (data.type === "needsDesk") {
        program = "desk.wasm";
        start();
      }
      if (data.type === "crashed") reject(new Error("The courier has crashed."));
    };
  });
}

/**
 * @param {Call} call
 * @param {AbortController} ending
 * @returns {Promise<Answer>}
 */
async function post({ number, delay, address, token, bytes }, ending) {
  // A hidden tab's timers are slow, and what is to be sent has no delay.
  if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
  const timer = setTimeout(
    () => ending.abort(),
    PATIENCE_MS + (1000 * bytes.byteLength) / BYTES_A_SECOND,
  );
  try {
    const headers = { authorization: `Bearer ${token}` };
    const response = await fetch(address, {
      method: "POST",
      headers,
      body: bytes,
      signal: ending.signal,
    });
    clearTimeout(timer);
    return { number, status: response.status, bytes: await response.arrayBuffer() };
  } catch {
    clearTimeout(timer);
    return { number };
  }
}
