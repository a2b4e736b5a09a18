// Measures the built site's size, and its start and its taps beside a bare macroquad page's.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { deflateSync } from "node:zlib";

import { chromium } from "playwright-core";

import { Host, REPOSITORY, SITE } from "../tests/support/host.js";
import { chromiumOptions } from "../tests/support/programs.js";
import { STARTS, median, timeFrames, timeTaps } from "./timing.js";

const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 0.75e6 / 8,
};
const SLOW_VISITS = 3;
const SLOWDOWN = 4;
/** Hits and misses, which leave a word of thirteen letters unfinished. */
const TAPS = "AZEQIXOJT";
const LONG_WORD = JSON.stringify({ words: { secret: ["international", ""] } });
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
  // As the site is built.
  const env = {
    ...process.env,
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS: "-Ctarget-feature=+simd128",
  };
  const messages = execFileSync("cargo", options.split(" "), {
    cwd: REPOSITORY,
    encoding: "utf8",
    env,
  });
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
 * @param {typeof SLOW_LINE} [line]
 * @returns {Promise<number>}
 */
async function start(device, host, line) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  await page.addInitScript(timeFrames);
  if (line) {
    const session = await context.newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", line);
  }
  // The last page's closing is not part of this one's start.
  await page.waitForTimeout(700);
  // A link goes straight to a round, which has more to draw than the first question.
  await page.goto(`${host.address}#seed=1`, { waitUntil: "commit" });
  const time = await page.evaluate(() => window.firstFrame);
  await context.close();
  return time;
}

/**
 * From a press on each key until it changes, in milliseconds. The bare page is pressed in the middle.
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {Host} host
 * @returns {Promise<number[]>}
 */
async function taps(device, host) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  await page.addInitScript(timeTaps);
  await page.goto(`${host.address}#play=1.${deflateSync(LONG_WORD).toString("base64url")}`);
  await page.waitForTimeout(3000);
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = [];
  for (const letter of TAPS) {
    const key = page.getByRole("button", { name: letter, exact: true });
    const box = host === game ? await key.boundingBox() : { x: 0, y: 0, ...device.viewport };
    const [x, y] = [box.x + box.width / 5, box.y + box.height / 2];
    // The mouse lights a key up before it presses.
    if (!device.hasTouch) await page.mouse.move(x, y);
    await page.waitForTimeout(300);
    await page.evaluate(([x, y]) => window.watch(x, y), [x, y]);
    await page.waitForTimeout(500);
    await (device.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    times.push(await page.evaluate(() => window.change));
    // Until a banana has fallen.
    await page.waitForTimeout(1800);
  }
  await context.close();
  return times;
}

/** @type {(name: string, ours: number[], theirs: number[]) => void} */
function printRow(name, ...sides) {
  const [ours, theirs] = sides.map((times) => Math.round(median(times)));
  console.log(`| ${name} | ${ours} ms | ${theirs} ms | ${(ours / theirs).toFixed(2)}× |`);
}

const [game, bare] = [await Host.start(), await Host.start()];
bare.root = mkdtempSync(join(tmpdir(), "bare-page-"));
buildBarePage(bare.root);
const browser = await chromium.launch(chromiumOptions());
console.log(`Chromium ${browser.version()}`);
console.log("| Measure | Falling Banana | Bare page | Ratio |\n|---|---|---|---|");
for (const [name, device] of Object.entries(DEVICES)) {
  const pairs = [];
  while (pairs.length <= STARTS) pairs.push([await start(device, game), await start(device, bare)]);
  // The first pair warms the browser up.
  const side = (at) => pairs.slice(1).map((pair) => pair[at]);
  printRow(`First scene: ${name}`, side(0), side(1));
  const [ours, theirs] = [[], []];
  for (let round = 0; round < 2; round++) {
    ours.push(...(await taps(device, game)));
    theirs.push(...(await taps(device, bare)));
  }
  printRow(`Tap: ${name}`, ours, theirs);
}

game.compresses = true;
const phone = { ...Object.values(DEVICES).at(-1), serviceWorkers: "block" };
game.sent = 0;
await start(phone, game);
console.log(`Before the first round: ${(game.sent / 1e6).toFixed(2)} MB gzipped`);
const visits = [];
while (visits.length < SLOW_VISITS) visits.push(await start(phone, game, SLOW_LINE));
console.log(`First visit on a slow line: ${(median(visits) / 1000).toFixed(1)} s`);

await browser.close();
[game, bare].forEach((host) => host.stop());
rmSync(bare.root, { recursive: true });
