// Words on their way in and out: the clipboard, and files that are opened, dropped or saved.

import { send } from "./program.js";

/** The game's limit. It refuses a larger file by its size. */
const MOST_BYTES = 64 << 20;
/** Some browsers ask where to save before they read the file. */
const DOWNLOAD_MS = 600_000;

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
    await textBox(text, fallback);
  }
}

/** @param {import("./protocol.js").Fallback} fallback */
export async function paste(fallback) {
  try {
    send({ type: "pasted", text: await navigator.clipboard.readText() });
  } catch {
    const text = await textBox("", fallback);
    if (text) send({ type: "pasted", text });
  }
}

/**
 * Shows text to select, or takes text if there is none.
 * @param {string} value
 * @param {import("./protocol.js").Fallback} wording
 * @returns {Promise<string>} What it held when its button was pressed.
 */
function textBox(value, { advice, done }) {
  const dialog = document.createElement("dialog");
  const label = document.createElement("label");
  const area = document.createElement("textarea");
  const button = document.createElement("button");
  Object.assign(area, { value, readOnly: value !== "", spellcheck: false });
  label.append(advice, area);
  button.append(done);
  button.addEventListener("click", () => dialog.close(area.value));
  dialog.setAttribute("aria-label", advice);
  dialog.append(label, button);
  document.body.append(dialog);
  dialog.showModal();
  area.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Safari forgets a picker that nothing holds. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

export function openFile() {
  picker.value = "";
  picker.click();
}

/**
 * As a download, of a type that no browser shows in the game's place.
 * @param {string} name
 * @param {ArrayBuffer} bytes
 */
export function saveFile(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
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
  // A list that is pasted into one cell of the editor becomes rows.
  const fields = /[\n\t]|,.*,/.test(text.trim()) ? "input:not(.cell), textarea" : "input, textarea";
  const isInField = event.target instanceof Element && event.target.matches(fields);
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  const isText = data.files.length === 0 || (event.type === "paste" && text !== "");
  if (isText && isInField) return;
  event.preventDefault();
  if (isText) send({ type: "pasted", text });
  else void sendFiles([...data.files]);
}

export function followTransfers() {
  picker.addEventListener("change", () => sendFiles([...(picker.files ?? [])]));
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
}
