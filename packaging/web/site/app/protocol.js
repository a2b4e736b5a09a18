// What passes between the game and the page. src/web has the same types.

/** @typedef {[left: number, top: number, width: number, height: number]} Area Shares of the canvas. */
/** @typedef {{ label: string, name: string, area: Area }} Button */
/** @typedef {"plain" | "name" | "secret" | "answer" | "address" | "number" | "pin"} Content */
/** @typedef {{ label: string, text: string, content: Content, area: Area }} Field */
/** @typedef {{ buttons: Button[], focus: number | null, field: Field | null, status: string, language: string, depth: number, busy: boolean }} Shown */
/** @typedef {{ advice: string, done: string }} Fallback */
/** @typedef {{ text: string, language: string, voice: string, tempo: "usual" | "slow", after: number }} Speech */
/** @typedef {{ lang: string, name: string, standing: "sure" | "doubtful" | "failed" }} Voice */
/** @typedef {{ files: { path: string, size: number | null }[], clearsHistory: boolean, isSynced: boolean }} Commit */
/** @typedef {{ type: "readerFailed", problem: "NoReader" | "Crashed" }} ReaderFailure */

/**
 * What a worker's program is told. Its Rust has the other fields.
 * @typedef {{ type: "file", name: string } | { type: "open" | "request" | "courier" | "turn" }} Question
 */

/**
 * @typedef {{ type: "surroundings" | "started" | "clock" | "frame" | "hush" }
 *   | { type: "askReader", name: string }
 *   | { type: "openDesk", address: string }
 *   | { type: "stopReader" }
 *   | { type: "volume" | "sheet", number: number }
 *   | { type: "order", names: string[], language: string }
 *   | { type: "random", length: number }
 *   | { type: "findVoices", online: boolean }
 *   | ({ type: "say" } & Speech)
 *   | ({ type: "show" } & Shown)
 *   | { type: "bookmark", bookmark: string }
 *   | { type: "play", rate: number }
 *   | { type: "copy", text: string, fallback: Fallback }
 *   | { type: "fillScreen", on: boolean }
 *   | { type: "paths" | "historyState" | "askToLast" }
 *   | { type: "leave", note: string | null }
 *   | { type: "read", path: string }
 *   | { type: "history", from: number }
 *   | ({ type: "commit" } & Commit)} Request
 */

/**
 * @typedef {{ type: "resized", width: number, height: number }
 *   | { type: "pointer" | "click" | "focus" | "press", x: number, y: number }
 *   | { type: "touched", at: number }
 *   | { type: "drag", from: number[], to: number[] }
 *   | { type: "scroll", by: number }
 *   | { type: "key", key: string }
 *   | { type: "edited" | "pasted", text: string }
 *   | { type: "copied" | "back" | "moreFiles" | "storageChanged" | "closing" | "answer" }
 *   | ReaderFailure
 *   | { type: "stored", ticket: number, refusal: "full" | "forbidden" | "lost" | "changed" | null }
 *   | { type: "file", name: string, size: number }
 *   | { type: "unreadable", name: string, cause: string }
 *   | { type: "link", fragment: string }
 *   | { type: "voices", voices: Voice[] }
 *   | { type: "filledScreen", on: boolean }} Message
 */

const LINE_BREAK = 10;
const HALF_A_CHARACTER = /\p{Surrogate}/gu;

/** A worker is told the page's time and date. */
export function clock() {
  const now = new Date();
  const local = new Date(now.getTime() - 60_000 * now.getTimezoneOffset());
  return { time: now.toISOString(), date: local.toISOString().slice(0, 10) };
}

/**
 * JSON and a line break, which any raw bytes follow.
 * @param {unknown} value
 */
export function headOf(value) {
  // Rust has no string for half a surrogate pair, which a field or a file's name may hold.
  const json = JSON.stringify(value ?? null, (_, part) =>
    typeof part === "string" ? part.replace(HALF_A_CHARACTER, "\ufffd") : part,
  );
  return new TextEncoder().encode(`${json}\n`);
}

/**
 * @param {Uint8Array} whole
 * @returns {[Request, ArrayBuffer]}
 */
export function split(whole) {
  const end = whole.indexOf(LINE_BREAK);
  return [
    JSON.parse(new TextDecoder().decode(whole.subarray(0, end))),
    whole.slice(end + 1).buffer,
  ];
}
