import assert from "node:assert/strict";
import { test } from "node:test";

import { ANIMALS, DESKTOP, PHONE, device, until } from "./support/player.js";

/** @typedef {import("./support/player.js").Player} Player */

/**
 * Waits until the tab is at the entry for the screen that shows.
 * @param {Player} player
 * @param {number} depth
 */
const isAt = ({ page }, depth) =>
  until(`depth ${depth}`, async () => (await page.evaluate(() => history.state?.depth)) === depth);

/** @param {Player} player */
async function leavesByOneBack({ page }) {
  await page.goBack();
  assert.equal(page.url(), "about:blank");
}

test("the browser's Back closes one screen at a time, and only then leaves", async (t) => {
  const player = await (await device(t, PHONE)).open(ANIMALS);
  await player.tap("L", "Menu", "Grown-ups", "Settings", "Voice: English");
  await isAt(player, 4);
  // Chrome would skip every entry of a page that added one now, with no tap.
  await player.page.evaluate(() => (history.pushState = () => (window.hasPushed = true)));
  for (const screen of [/^Settings/, /^Grown-ups/, /^Falling Banana/, /Word: l, blank/]) {
    await player.page.goBack();
    await player.hears(screen);
  }
  assert.equal(await player.page.evaluate(() => window.hasPushed), undefined);
  await leavesByOneBack(player);
});

test("the game's own buttons, Forward and a reload leave no entry to step through", async (t) => {
  const player = await (await device(t, DESKTOP)).open(ANIMALS);
  await player.press(
    "Menu",
    "Grown-ups",
    "Settings",
    "About",
    "Back",
    "Back",
    "Back",
    "Packs",
    "Level 3",
    "Food",
  );
  await isAt(player, 0);
  await player.page.evaluate(() => history.forward());
  await player.tap("E", "Menu", "Grown-ups", "Settings");
  await isAt(player, 3);
  await player.reload();
  await isAt(player, 0);
  assert.ok((await player.names()).some((name) => /^E, /.test(name ?? "")));
  await leavesByOneBack(player);
});

test("a link that is opened over a screen is played, and Back closes only its question", async (t) => {
  const player = await (await device(t, DESKTOP)).open();
  await player.press("Menu", "Grown-ups", "Settings");
  await player.open(`${ANIMALS}&ask-name`);
  await player.hears(/name/);
  await isAt(player, 2);
  await player.page.goBack();
  await player.button("Leave the task").waitFor();
  await player.open(ANIMALS);
  await isAt(player, 0);
  assert.equal(await player.playOut(), "lion");
});
