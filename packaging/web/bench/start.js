// Measures the built site's size, and its start beside a bare macroquad page's.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { Host, REPOSITORY, SITE, gzippedBytes } from "../tests/support/host.js";
import { chromiumOptions } from "../tests/support/programs.js";
import { STARTS, median, timeFrames } from "./timing.js";

const DEVICES = {
  "Laptop, 1366×680": { viewport: { width: 1366, height: 680 } },
  "Phone, 390×700 at density 3": {
    viewport: { width: 390, height: 700 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
  },
};

/** @param {string} folder */
function buildBarePage(folder) {
  const options =
    "rustc --locked --profile wasm --target wasm32-unknown-unknown --example bare-page --message-format json-render-diagnostics -- -Clink-arg=--allow-undefined";
  const messages = execFileSync("cargo", options.split(" "), { cwd: REPOSITORY, encoding: "utf8" });
  cpSync(messages.match(/"executable":"([^"]+)"/)[1], join(folder, "bare.wasm"));
  const app = readdirSync(SITE).find((name) => name.startsWith("app-"));
  writeFileSync(join(folder, "gl.js"), readFileSync(join(SITE, app, "gl.js")));
  const page = `<!doctype html><meta name="viewport" content="width=device-width">
    <style>html, body, canvas { margin: 0; width: 100%; height: 100%; display: block }</style>
    <canvas id="glcanvas"></canvas><script src="gl.js"></script><script>load("bare.wasm")</script>`;
  writeFileSync(join(folder, "index.html"), page);
}

/**
 * A first visit, in milliseconds.
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {Host} host
 * @returns {Promise<number>}
 */
async function start(device, host) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  await page.addInitScript(timeFrames);
  // The last page's closing is not part of this one's start.
  await page.waitForTimeout(700);
  // A link goes straight to a round, which has more to draw than the first question.
  await page.goto(`${host.address}#seed=1`, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.firstFrame);
  await context.close();
  return time;
}

const [game, bare] = [await Host.start(), await Host.start()];
bare.root = mkdtempSync(join(tmpdir(), "bare-page-"));
buildBarePage(bare.root);
const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()}; ${(gzippedBytes() / 1e6).toFixed(2)} MB gzipped`);
console.log("| First scene | Falling Banana | Bare page | Ratio |\n|---|---|---|---|");
for (const [name, device] of Object.entries(DEVICES)) {
  const pairs = [];
  while (pairs.length <= STARTS) pairs.push([await start(device, game), await start(device, bare)]);
  // The first pair warms the browser up.
  const usual = (side) => Math.round(median(pairs.slice(1).map((pair) => pair[side])));
  const [ours, theirs] = [usual(0), usual(1)];
  const ratio = (ours / theirs).toFixed(2);
  console.log(`| ${name} | ${ours} ms | ${theirs} ms | ${ratio}× |`);
}
await browser.close();
[game, bare].forEach((host) => host.stop());
rmSync(bare.root, { recursive: true });
