// Adds to a page of the desk what plain links and forms cannot do, on the desktop and in the site alike.

import { followButtons } from "./buttons.js";
import { followEditor } from "./editor.js";
import { followResults } from "./live.js";
import { followMarks } from "./marks.js";
import { followScanner } from "./scanner.js";

/**
 * Sends a form without leaving the page. It gives a plain text, or else the page that follows.
 * @typedef {(address: string, fields: FormData) => Promise<string | Document>} Post
 */

/**
 * @param {Post} post
 * @param {import("./live.js").Watch} watch
 * @returns {() => void} It ends whatever the page has running, and is to be called as the page goes.
 */
export function enhance(post, watch) {
  const leaving = new AbortController();
  followButtons();
  followMarks();
  followEditor(post, leaving.signal);
  followScanner(post, leaving.signal);
  followResults(post, watch, leaving.signal);
  followDrops(leaving.signal);
  return () => leaving.abort();
}

/**
 * A browser would otherwise show a dropped file in the desk's place.
 * @param {AbortSignal} signal
 */
function followDrops(signal) {
  /** @param {DragEvent} event */
  const take = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const field = document.querySelector("input[type=file]");
    if (event.type === "drop" && field instanceof HTMLInputElement) {
      field.files = event.dataTransfer.files;
      field.form?.requestSubmit();
    }
  };
  addEventListener("dragover", take, { signal });
  addEventListener("drop", take, { signal });
}
