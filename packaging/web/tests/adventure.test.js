import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, UNHURRIED_MS, device, until } from "./support/player.js";
import { voices } from "./support/voices.js";

const VOICES = voices("chrome", [["Near", "en-GB"]]);

/**
 * Draws a real finger over the screen.
 * @type {(page: import("playwright-core").Page, from: number[], to: number[]) => Promise<void>}
 */
async function swipe(page, [x, y], [endX, endY]) {
  await sleep(UNHURRIED_MS);
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [{ x, y }]);
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touch("touchMove", [{ x: x + (endX - x) * share, y: y + (endY - y) * share }]);
  }
  await touch("touchEnd", []);
}

test("the map moves under a finger, a mouse and a wheel, and a drag opens no stop", async (t) => {
  for (const screen of [PHONE, DESKTOP]) {
    const child = await (await device(t, screen, VOICES)).open();
    const { page } = child;
    await child.tap("Menu", "Course");
    const top = async () => (await child.button("Banana Jungle 7").boundingBox())?.y;
    await child.tap("More");
    await sleep(UNHURRIED_MS);
    const { x, y } = await child.button("Banana Jungle 7").boundingBox();
    if (screen.hasTouch) {
      await swipe(page, [x + 30, y + 30], [x + 30, y + 90]);
    } else {
      await page.mouse.move(x + 30, y + 30);
      await page.mouse.down();
      await page.mouse.move(x + 30, y + 90, { steps: 4 });
      await page.mouse.up();
    }
    await until("the map to follow", async () => Math.abs((await top()) - y - 60) < 3);
    if (!screen.hasTouch) {
      await page.mouse.wheel(0, 50);
      await until("the wheel", async () => (await top()) < y + 20);
    }
    await child.hears(/^Spelling course/);
    await child.tap("Next stop");
    await child.hears(/^Banana Jungle 1\. Tap to listen/);
  }
});

test("a finger steers the monkey under each banana until the word is caught", async (t) => {
  const { open, desk } = await device(t, PHONE, VOICES);
  await (await desk()).keepList("ox");
  const child = await open();
  await child.tap("Menu", "My lists", "List [^,]+", "Catch", "Start");
  await child.page.waitForFunction(() => window.said.at(-1)?.endsWith(": ox"));
  // The bananas are no buttons, so each side is tried in turn.
  for (let lane = 0; !/Score/.test(await child.status()); lane = (lane + 1) % 3) {
    await swipe(child.page, [180, 500], [60 + 120 * lane, 470]);
    await child.page.keyboard.press("ArrowDown");
  }
  await child.saved();
  const kept = await child.kept();
  assert.match(kept["class.json"], /"best_catch": ?[1-9]/);
  assert.doesNotMatch(kept["history.jsonl"] ?? "", /"ox"/);
});

test("a screen reader catches turn by turn", async (t) => {
  const child = await (await device(t, DESKTOP, VOICES)).open("#pack=three-letters&seed=3");
  await child.press("Menu", "Catch", "Start");
  await child.page.waitForFunction(() => /: \w{3}$/.test(window.said.at(-1)));
  const word = (await child.page.evaluate(() => window.said.at(-1))).slice(-3);
  await child.press(...word);
  await child.hears(new RegExp(`^Yes, .*${word}\\..*Score: 18`));
});
