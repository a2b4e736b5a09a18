// Firefox has WebGL only with a display, which xvfb-run can supply.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { Host, REPOSITORY } from "./support/host.js";
import { onPath } from "./support/programs.js";

/** @param {import("node:test").TestContext} t */
async function firefox(t) {
  const host = await Host.start();
  t.after(() => host.stop());
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    headless: false,
    extraPrefsFirefox: { "webgl.force-enabled": true },
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const status = () => page.$eval("[role=status]", (it) => it.textContent);
  return { host, page, status };
}

test("Firefox plays a round by mouse and keyboard, across a reload", async (t) => {
  const { host, page, status } = await firefox(t);
  const guess = async (letter) =>
    (await page.waitForSelector(`button[aria-label="${letter}"]`)).click();

  await page.goto(`${host.address}#pack=animals&seed=3`);
  for (const letter of "LZ") await guess(letter);
  await page.reload();
  await guess("I");
  await page.keyboard.type("on");
  assert.match(await status(), /^You win! The word was "lion".*Bananas: 3/);
});

test("Firefox imports an export on the desk", async (t) => {
  const { host, page } = await firefox(t);
  await page.goto(`${host.address}desk/#/settings`);
  await page.waitForSelector("input[type=file]");
  await page.$eval(
    "main",
    (main, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "class.json"));
      main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    readFileSync(join(REPOSITORY, "tests/export-v1.json"), "utf8"),
  );
  const receipt = await page.waitForSelector(".needs [role=status]");
  assert.match(
    await receipt.evaluate((it) => it.textContent),
    /Added: 2 pupils, 1 answer and 1 list/,
  );
});
