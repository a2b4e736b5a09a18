// Starts a page that the desktop has served.

import { enhance } from "./enhance.js";

const GLANCE_MS = 400;

/** @type {import("./enhance.js").Post} */
async function post(address, body) {
  const response = await fetch(address, { method: "POST", body });
  const text = await response.text();
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  if (!isPage && !response.ok) throw new Error(text);
  return isPage ? new DOMParser().parseFromString(text, "text/html") : text;
}

/** @type {import("./live.js").Watch} */
function watch(listener, signal) {
  const timer = setInterval(listener, GLANCE_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

addEventListener("pagehide", enhance(post, watch));
// A page that the browser has kept for Back has nothing running, and may be out of date.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
