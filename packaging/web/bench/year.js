// Measures what a stored year costs: at the start, when a week's results are taken in, and to import.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { Host } from "../tests/support/host.js";
import { chromiumOptions } from "../tests/support/programs.js";
import { Teacher } from "../tests/support/teacher.js";
import { WEEKS, exportOf, links } from "../tests/support/year.js";
import { STARTS, median, timeFrames } from "./timing.js";

const scratch = mkdtempSync(join(tmpdir(), "falling-banana-"));
const host = await Host.start();
const week = links(WEEKS);

/** @param {string} profile A real one, on the disk. */
function launch(profile) {
  const viewport = { width: 1366, height: 680 };
  return chromium.launchPersistentContext(profile, { ...chromiumOptions(), viewport });
}

/** @type {(page: import("playwright-core").Page, name: string) => Promise<void>} */
const press = (page, name) =>
  page
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .first()
    .evaluate((button) => button.click());

/** @param {import("playwright-core").BrowserContext} context */
const openDesk = async (context) => new Teacher(await context.newPage(), host).go("/settings");

/** @type {(teacher: Teacher, exported: string) => Promise<unknown>} */
const importFile = async (teacher, exported) =>
  (await (await teacher.attach(exported)).press("Import")).sees(/Added: \d+ pupils/);

/** Runs in the page, and keeps the longest that a timer has been held up. */
function timeHolds() {
  let last = performance.now();
  window.longestHold = 0;
  setInterval(() => {
    window.longestHold = Math.max(window.longestHold, performance.now() - last);
    last = performance.now();
  }, 10);
}

/** @param {string} exported */
async function timeImport(exported) {
  const profile = join(scratch, "importing");
  const context = await launch(profile);
  const teacher = await openDesk(context);
  const { page } = teacher;
  await page.waitForTimeout(1500);
  await page.evaluate(timeHolds);
  const start = performance.now();
  await importFile(teacher, exported);
  const whole = performance.now() - start;
  await page.waitForTimeout(1500);
  const hold = await page.evaluate(() => window.longestHold);
  await context.close();
  rmSync(profile, { recursive: true, maxRetries: 5 });
  return { whole, hold };
}

/**
 * Pupil 7 is left playing Spell, the slowest way to start, since the history decides its first word.
 * @param {string} name
 * @param {string} [exported]
 */
async function makeProfile(name, exported) {
  const context = await launch(join(scratch, name));
  const teacher = await openDesk(context);
  const { page } = teacher;
  if (exported) await importFile(teacher, exported);
  await page.goto(`${host.address}#pack=animals`);
  for (const button of ["Menu", "I am", "New player"]) await press(page, button);
  await page.getByRole("textbox").fill("Pupil 7");
  for (const button of ["Done", ...(exported ? ["I am Pupil 7"] : []), "Spell"])
    await press(page, button);
  await page.locator("#stage:not([data-busy])").waitFor({ state: "attached" });
  await context.close();
  return join(scratch, name);
}

/** Runs in the page. From the paste until the receipt shows, which is after the commit. */
function timePaste(text) {
  return new Promise((resolve) => {
    const [status, clipboardData] = [document.getElementById("status"), new DataTransfer()];
    const done = () =>
      /1800 answers were taken in/.test(status.textContent) && resolve(performance.now() - start);
    new MutationObserver(done).observe(status, { childList: true });
    clipboardData.setData("text/plain", text);
    const start = performance.now();
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
}

/** @param {string} profile It is copied, so that each visit finds it as it was. */
async function visit(profile) {
  const copy = join(scratch, "copy");
  cpSync(profile, copy, { recursive: true, verbatimSymlinks: true });
  const context = await launch(copy);
  const page = await context.newPage();
  await page.addInitScript(timeFrames);
  // The browser's own start is no part of the page's.
  await page.waitForTimeout(1500);
  await page.goto(host.address, { waitUntil: "commit" });
  const sharp = await page.evaluate(() => window.firstFrame);
  await page.waitForTimeout(1500);
  const takingIn = await page.evaluate(timePaste, week);
  await context.close();
  rmSync(copy, { recursive: true, maxRetries: 5 });
  return { "First sharp scene": sharp, "Taking in a week": takingIn };
}

const profiles = [await makeProfile("year", exportOf(WEEKS, scratch)), await makeProfile("none")];
const pairs = [];
while (pairs.length < STARTS) pairs.push([await visit(profiles[0]), await visit(profiles[1])]);
console.log("| Measure | A year stored | None | Ratio |\n|---|---|---|---|");
for (const measure of Object.keys(pairs[0][0])) {
  const [year, none] = [0, 1].map((side) =>
    Math.round(median(pairs.map((pair) => pair[side][measure]))),
  );
  console.log(`| ${measure} | ${year} ms | ${none} ms | ${(year / none).toFixed(2)}× |`);
}
console.log("\n| Import | Until the receipt | Longest hold |\n|---|---|---|");
for (const years of [1, 5]) {
  const [exported, runs] = [exportOf(years * WEEKS, scratch), []];
  while (runs.length < 3) runs.push(await timeImport(exported));
  const [whole, hold] = ["whole", "hold"].map((key) =>
    Math.round(median(runs.map((run) => run[key]))),
  );
  console.log(`| ${years * WEEKS} weeks | ${whole} ms | ${hold} ms |`);
}
host.stop();
rmSync(scratch, { recursive: true, maxRetries: 5 });
