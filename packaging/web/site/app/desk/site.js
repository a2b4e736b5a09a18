// Starts the site's desk, and does for its links and forms what a server would. A page's address
// follows the `#`, so no host ever sees a pupil's id, and any host can serve it.

import { keptProgram } from "../compiling.js";
import { runCourier } from "../courier.js";
import { ask, prepare } from "./asking.js";
import { followBackups } from "./backup.js";
import { followDeviceCheck } from "./device.js";
import { enhance } from "./enhance.js";
import { saveFile } from "./saving.js";

/** These outlast every page. */
const [waiting, failed] = ["waiting", "failed"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const coverStyle = /** @type {Element} */ (document.querySelector("link[rel=stylesheet]"));
const style = document.head.appendChild(document.createElement("style"));

let leavePage = () => {};
let underWay = 0;

const currentAddress = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");

/** @param {string} html */
function parse(html) {
  const page = new DOMParser().parseFromString(html, "text/html");
  for (const link of page.querySelectorAll("a[href^='/']"))
    link.setAttribute("href", `#${link.getAttribute("href")}`);
  return page;
}

/** @type {import("./enhance.js").Post} */
async function post(address, fields) {
  const reply = await ask(address, fields).catch((error) => {
    // An odd picture can crash the search for a code. A new worker gets the next one.
    if (fields.get("do") !== "picture") throw error;
    return /** @type {const} */ ({ type: "text", text: "" });
  });
  if (reply?.type === "page") return parse(reply.html);
  if (reply?.type === "text") return reply.text;
  throw new Error("The desk was stopped.");
}

/** @type {import("./live.js").Watch} */
function watch(listener, signal) {
  const changes = new BroadcastChannel("falling-banana");
  changes.onmessage = listener;
  signal.addEventListener("abort", () => changes.close());
}

/** @param {Document} page */
function show(page) {
  leavePage();
  coverStyle.remove();
  speakLanguage([page.documentElement.lang]);
  document.title = page.title;
  style.textContent = page.querySelector("style")?.textContent ?? "";
  document.body.replaceChildren(...page.body.childNodes, waiting, failed);
  scrollTo(0, 0);
  const first = document.querySelector("[autofocus]") ?? document.querySelector("main");
  if (first instanceof HTMLElement) first.focus({ preventScroll: !first.matches("td *") });
  leavePage = enhance(post, watch);
  followDeviceCheck();
  if (document.querySelector("[data-connected]")) runCourier("desk.wasm");
}

/**
 * @param {string} address
 * @param {"push" | "replace"} entry What a page with another address does to the tab's history.
 * @param {FormData} [form]
 */
async function go(address, entry, form) {
  failed.hidden = true;
  document.documentElement.toggleAttribute("data-busy", ++underWay > 0);
  try {
    const reply = await ask(address, form);
    if (reply?.type === "file") saveFile(reply.name, reply.bytes);
    if (reply?.type === "play") location.assign(reply.fragment ? `../#${reply.fragment}` : "../");
    if (reply?.type !== "page") return;
    if (reply.address !== currentAddress()) history[`${entry}State`](null, "", `#${reply.address}`);
    show(parse(reply.html));
    followBackups(form && reply.status === "fine" ? "changed" : "looked", showAgain).catch(
      console.warn,
    );
  } catch (error) {
    console.error(error);
    if (document.getElementById("cover")) tellTrouble("crashed");
    else failed.hidden = false;
  } finally {
    document.documentElement.toggleAttribute("data-busy", --underWay > 0);
  }
}

const showAgain = () => go(currentAddress(), "replace");

/** @param {MouseEvent} event */
function followLink(event) {
  const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
  if (!href || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (href === "#main") document.querySelector("main")?.focus();
  else void go(href.slice(1), "push");
}

/** @param {SubmitEvent} event */
function sendForm(event) {
  event.preventDefault();
  // A second press must not set a second task.
  if (underWay > 0) return;
  const form = /** @type {HTMLFormElement} */ (event.target);
  const [action, fields] = [form.getAttribute("action") ?? "/", new FormData(form)];
  const { name, value } = /** @type {HTMLButtonElement | null} */ (event.submitter) ?? {};
  if (name) fields.append(name, value ?? "");
  const query = () => new URLSearchParams([...fields].map(([key, text]) => [key, String(text)]));
  // Back is not to lead to an address that has the staff's key in it.
  const entry = form.dataset.form === "join" ? "replace" : "push";
  void (form.getAttribute("method")
    ? go(action, entry, fields)
    : go(`${action}?${query()}`, "push"));
}

async function main() {
  const program = await keptProgram("desk.wasm");
  if (!program) return tellTrouble("no-download");
  await prepare(program);
  document.addEventListener("click", followLink);
  document.addEventListener("submit", sendForm);
  addEventListener("popstate", showAgain);
  // A page that the browser has kept for Back may be out of date, or should be locked.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  await showAgain();
  await navigator.serviceWorker?.register("../offline.js").catch(console.warn);
}

void main();
