import assert from "node:assert/strict";
import { test } from "node:test";

import { ANIMALS, DESKTOP, PHONE, device } from "./support/player.js";

/** @param {import("playwright-core").Page} page */
const everything = (page) =>
  page.evaluate(() => {
    const fields = [...document.querySelectorAll("input")].map((field) => field.value);
    const kept = [location.href, history.state, { ...localStorage }, { ...sessionStorage }];
    return JSON.stringify([document.documentElement.outerHTML, fields, kept]).toLowerCase();
  });

test("a round and the menu are played by buttons and status alone", async (t) => {
  const player = await (await device(t, PHONE)).open(ANIMALS);
  assert.equal(await player.status(), "Animals. Word: blank, blank, blank, blank. Bananas: 4.");
  assert.deepEqual(await player.names(), [
    "Menu",
    "Sound, on",
    "Hint",
    "Solve",
    "Ask the monkey",
    ..."ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  ]);
  await player.press("Hint", "Z", "L", "I", "O");
  const hint = "A big cat; the male has a mane.";
  assert.equal(await player.status(), `Yes! Word: l, i, o, blank. Bananas: 3. Hint: ${hint}`);
  const names = await player.names();
  assert.ok(names.includes("Z, not in the word") && names.includes("L, in the word"));
  assert.equal(
    await player.page.evaluate(() => document.activeElement.ariaLabel),
    "O, in the word",
  );
  assert.doesNotMatch(await everything(player.page), /lion/);
  await player.press("N");
  await player.hears(/^You win! The word was "lion". A big cat/);

  await player.press(
    "Menu",
    "Grown-ups",
    "Settings",
    "Gentle: off",
    "Back",
    "Back",
    "Packs",
    "Ocean",
  );
  await player.hears(/^1 of 10 · Ocean. Word: .* Hint: /);
});

test("each button lies where its control is drawn", async (t) => {
  for (const viewport of [
    { width: 1000, height: 450 },
    { width: 1510, height: 670 },
    DESKTOP.viewport,
  ]) {
    const player = await (await device(t, { viewport })).open(ANIMALS);
    const clip = await player.button("Z").boundingBox();
    const picture = (await player.page.screenshot({ clip })).toString("base64");
    const yellowShare = await player.page.evaluate(async (picture) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return data.filter((green, at) => at % 4 === 1 && green > 140).length / (data.length / 4);
    }, picture);
    assert.ok(yellowShare > 0.8, `${yellowShare} at ${viewport.width}`);
  }
});

test("a two-player word leaves the page once it is typed", async (t) => {
  const player = await (await device(t, DESKTOP)).open();
  await player.press("Menu", "Two players", "Start");
  await player.page.keyboard.type("walrus");
  assert.doesNotMatch(await player.status(), /walrus/);
  await player.page.keyboard.press("Enter");
  await player.page.keyboard.press("Control+z");
  await player.page.keyboard.type("A walrus has tusks");
  await player.page.keyboard.press("Enter");
  await player.page.keyboard.type("?w");
  await player.hears(/Word: w, blank.*has tusks/);
  assert.doesNotMatch(await everything(player.page), /walrus/);
});
