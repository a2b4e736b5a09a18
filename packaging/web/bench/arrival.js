// Measures how long a pupil's answer takes to show on an open desk, through the real server.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { chromium } from "playwright-core";

import { chromiumOptions } from "../tests/support/programs.js";
import { School } from "../tests/support/school.js";
import { Teacher } from "../tests/support/teacher.js";
import { WEEKS, exportOf } from "../tests/support/year.js";
import { STARTS, median } from "./timing.js";

const scratch = mkdtempSync(join(tmpdir(), "falling-banana-"));
const browser = await chromium.launch(chromiumOptions());
const NAMES = Array.from({ length: 30 }, (_, at) => `Child${at} Moss`);

/** @type {(page: import("playwright-core").Page, name: string) => Promise<void>} */
const press = (page, name) =>
  page
    .getByRole("button", { name: new RegExp(`^${name}(,|$)`) })
    .evaluate((button) => button.click());

/** @param {string} [exported] What the desk has stored before. */
async function timeArrivals(exported) {
  const school = await new School(mkdtempSync(join(scratch, "server"))).start();
  const [desk, tablet] = [await browser.newPage(), await browser.newPage()];
  const teacher = await new Teacher(desk, school).go();
  if (exported) await (await teacher.import(exported)).sees(/Added: \d+ pupils/);
  else await teacher.enrol(NAMES.join("\n"));
  await school.connect(teacher);
  await tablet.goto(await (await teacher.press("Show the tablets' code")).link());
  await teacher.keepList("donkey");
  await teacher.press("Set as a task", "Set the task", "Start the test");

  const times = [];
  await tablet.getByRole("button", { name: "Leave the task" }).waitFor({ timeout: 120_000 });
  const waiting = await desk.locator(".chip").allTextContents();
  for (const name of waiting.slice(0, STARTS)) {
    await press(tablet, `(${name}|${name.split(" ")[0]})`);
    await press(tablet, "Yes");
    await tablet.keyboard.type("donkey");
    await desk.waitForTimeout(1500);
    const start = performance.now();
    await tablet.keyboard.press("Enter");
    const isShown = (count) => document.querySelectorAll(".chip.good").length > count;
    await desk.waitForFunction(isShown, times.length, { polling: 10 });
    times.push(performance.now() - start);
    await press(tablet, "My marks");
    await press(tablet, "Next child");
  }
  await Promise.all([desk.close(), tablet.close(), school.kill()]);
  return [median(times), Math.max(...times)].map((time) => `${Math.round(time)} ms`).join(" | ");
}

console.log("| From an answer until it shows | Median | Slowest |\n|---|---|---|");
console.log(`| A new class | ${await timeArrivals()} |`);
console.log(`| A year stored | ${await timeArrivals(exportOf(WEEKS, scratch))} |`);
await browser.close();
rmSync(scratch, { recursive: true, maxRetries: 5 });
