// Words on their way in and out: the clipboard, and files that are dropped.

import { send } from "./program.js";

/** The game's limit. It refuses a larger file by its size. */
const MOST_BYTES = 64 << 20;
/**
 * Over plain HTTP there is no clipboard at all.
 * @param {string} text
 * @param {import("./protocol.js").Fallback} fallback
 */
export async function copy(text, fallback) {
  try {
    await navigator.clipboard.writeText(text);
    send({ type: "copied" });
  } catch {
    textBox(text, fallback);
  }
}

/**
 * Shows text to select.
 * @param {string} value
 * @param {import("./protocol.js").Fallback} wording
 */
function textBox(value, { advice, done }) {
  const dialog = document.createElement("dialog");
  const label = document.createElement("label");
  const area = document.createElement("textarea");
  const button = document.createElement("button");
  Object.assign(area, { value, readOnly: true, spellcheck: false });
  label.append(advice, area);
  button.append(done);
  button.addEventListener("click", () => dialog.close());
  dialog.setAttribute("aria-label", advice);
  dialog.append(label, button);
  document.body.append(dialog);
  dialog.showModal();
  area.select();
  dialog.addEventListener("close", () => dialog.remove());
}

/** @param {File[]} files */
async function sendFiles([file, ...others]) {
  if (!file) return;
  const { name, size } = file;
  try {
    const bytes = size > MOST_BYTES ? undefined : new Uint8Array(await file.arrayBuffer());
    send({ type: "file", name, size }, bytes);
    if (others.length > 0) send({ type: "moreFiles" });
  } catch (error) {
    send({ type: "unreadable", name, cause: error instanceof Error ? error.message : "" });
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  if (!data) return;
  const text = data.getData("text/plain");
  const isInField = event.target instanceof Element && event.target.matches("input, textarea");
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  const isText = data.files.length === 0 || (event.type === "paste" && text !== "");
  if (isText && isInField) return;
  event.preventDefault();
  if (isText) send({ type: "pasted", text });
  else void sendFiles([...data.files]);
}

export function followTransfers() {
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
