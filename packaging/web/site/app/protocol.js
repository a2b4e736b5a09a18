// What passes between the game and the page. src/web has the same types.

/** @typedef {[left: number, top: number, width: number, height: number]} Place Shares of the canvas. */
/** @typedef {{ label: string, name: string, place: Place }} Button */
/** @typedef {"plain" | "name" | "secret" | "answer" | "address" | "cell"} Content */
/** @typedef {{ label: string, text: string, content: Content, place: Place }} Field */
/** @typedef {{ buttons: Button[], focus: number | null, field: Field | null, status: string, language: string }} Shown */
/** @typedef {{ advice: string, done: string }} Fallback */
/** @typedef {{ text: string, language: string, tempo: "usual" | "slow", after: number }} Speech */

/**
 * @typedef {{ type: "surroundings" | "clock" | "frame" | "openFile" | "findVoices" | "hush" }
 *   | ({ type: "say" } & Speech)
 *   | ({ type: "show" } & Shown)
 *   | { type: "bookmark", bookmark: string | null }
 *   | { type: "play", rate: number }
 *   | { type: "copy", text: string, fallback: Fallback }
 *   | { type: "paste", fallback: Fallback }
 *   | { type: "save", name: string }
 *   | { type: "fillScreen", on: boolean }
 *   | { type: "keys", prefix: string }
 *   | { type: "read", keys: string[] }
 *   | { type: "write", key: string, value: string | null }} Request
 */

/**
 * @typedef {{ type: "resized", width: number, height: number }
 *   | { type: "pointer" | "click" | "focus" | "press", x: number, y: number }
 *   | { type: "drag", from: number[], to: number[] }
 *   | { type: "scroll", by: number }
 *   | { type: "key", key: string }
 *   | { type: "edited" | "pasted", text: string }
 *   | { type: "copied" | "moreFiles" }
 *   | { type: "saved", name: string }
 *   | { type: "file", name: string, size: number }
 *   | { type: "unreadable", name: string, cause: string }
 *   | { type: "link", fragment: string }
 *   | { type: "voices", languages: string[] }
 *   | { type: "filledScreen", on: boolean }} Message
 */

const LINE_BREAK = 10;
const HALF_A_CHARACTER = /\p{Surrogate}/gu;

/**
 * JSON, a line break, and any raw bytes.
 * @param {unknown} value
 * @param {Uint8Array} [bytes]
 */
export function join(value, bytes = new Uint8Array()) {
  // Rust has no string for half a surrogate pair, which a field or a file's name may hold.
  const json = JSON.stringify(value ?? null, (_, part) =>
    typeof part === "string" ? part.replace(HALF_A_CHARACTER, "\ufffd") : part,
  );
  const head = new TextEncoder().encode(`${json}\n`);
  const whole = new Uint8Array(head.length + bytes.length);
  whole.set(head);
  whole.set(bytes, head.length);
  return whole;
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
