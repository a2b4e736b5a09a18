// The tab's history has an entry for each screen that is open, so the browser's Back closes one.
// Each is added as its screen opens: Chrome skips entries that are added after a Back with no tap.
//
// An entry also holds the mark by which the game finds this tab's place after a reload. A link that
// is opened makes a new entry, without one.

import { send } from "./program.js";

const RETRY_MS = 2000;

/** @type {string | null} */
let bookmark = null;
/** How many screens cover the round in the game, and in the entry that the tab is at. */
let gameDepth = 0;
let entryDepth = 0;
let address = "";
/** Whether the tab is on its way to another entry, which the game has yet to follow. */
let isMoving = false;
let retry = 0;

/** Looks at the entry as the game starts, since the tab may have moved while it was loading. */
export function lastBookmark() {
  address = location.href;
  entryDepth = history.state?.depth ?? 0;
  bookmark = history.state?.bookmark ?? null;
  return bookmark;
}

/** @param {string} latest */
export function keepBookmark(latest) {
  bookmark = latest;
  updateHistory();
}

/** @param {number} depth */
export function keepDepth(depth) {
  if (depth === gameDepth) return;
  gameDepth = depth;
  updateHistory();
}

function updateHistory() {
  try {
    history.replaceState({ bookmark, depth: entryDepth }, "");
    if (isMoving) return;
    for (; entryDepth < gameDepth; entryDepth++) {
      history.pushState({ bookmark, depth: entryDepth + 1 }, "");
    }
    if (entryDepth > gameDepth) {
      history.go(gameDepth - entryDepth);
      isMoving = true;
    }
  } catch {
    // Browsers allow only so many changes in a few seconds.
    clearTimeout(retry);
    retry = setTimeout(updateHistory, RETRY_MS);
  }
}

/** @param {PopStateEvent} event */
function arrive({ state }) {
  const isNewAddress = location.href !== address;
  const wasAsked = isMoving;
  address = location.href;
  // Enter in the address bar wipes the state without a change of address.
  entryDepth = state?.depth ?? (isNewAddress ? 0 : entryDepth);
  isMoving = true;
  if (isNewAddress && location.hash) send({ type: "link", fragment: location.hash.slice(1) });
  if (!isNewAddress && !wasAsked) {
    for (let steps = gameDepth - entryDepth; steps > 0; steps--) send({ type: "back" });
  }
  isMoving = false;
  updateHistory();
}

export function followHistory() {
  addEventListener("popstate", arrive);
  // A page that was reloaded starts at the round, whichever screen its entry was for.
  if (entryDepth !== gameDepth) updateHistory();
}
