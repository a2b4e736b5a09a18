// A first visit by touch, and the visits that follow it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ANIMALS, PHONE, UNHURRIED_MS, device } from "./support/player.js";

test("a first visit asks, and a closed tab's half-played word is there at the next", async (t) => {
  const { tab } = await device(t, PHONE);
  const child = await (await tab()).visit();
  await child.hears(/Where shall we start/);
  await (await child.reload()).tap("Just starting to read", "z", "q");
  await child.hears(/Bananas: 1[01]/);
  const [names, status] = [await child.names(), await child.status()];
  await child.saved();
  await child.page.close();

  const later = await (await tab()).visit();
  assert.deepEqual([await later.names(), await later.status()], [names, status]);
});

test("a link goes straight to its words, and the monkey gives advice there", async (t) => {
  const child = await (await (await device(t, PHONE)).tab()).visit(ANIMALS);
  await child.tap("Ask the monkey");
  await child.hears(/^My guess is [A-Z]\. /);
});

test("a second tap counts from when the finger came down, however late it is handled", async (t) => {
  const { open, context } = await device(t, PHONE);
  const child = await open(ANIMALS);
  await child.tap("Menu", "Packs");
  await child.page.waitForTimeout(UNHURRIED_MS);
  const session = await context.newCDPSession(child.page);
  /** @type {(label: string, timestamp: number) => Promise<void>} */
  const touch = async (label, timestamp) => {
    const { x, y } = await child.button(label).boundingBox();
    const touchPoints = [{ x: x + 20, y: y + 20 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp,
    });
  };
  const first = Date.now() / 1000;
  await touch("Animals", first);
  await child.hears(/^1 of 10/);
  await child.page.waitForTimeout(900);
  await touch("Z", first + 0.35);
  await child.tap("Q");
  await child.hears(/^No\./);
  assert.deepEqual(
    (await child.names()).filter((name) => name.includes("in the word")),
    ["Q, not in the word"],
  );
});

test("an open calendar follows midnight", async (t) => {
  const { tab, context } = await device(t, { ...PHONE, timezoneId: "UTC" });
  await context.clock.setFixedTime(new Date("2026-12-31T23:59:00Z"));
  const child = await (await tab()).open(ANIMALS);
  await child.press("Menu", "Daily word");
  await child.playOut();
  await child.press("Menu", "Daily word");
  await child.hears(/^December 2026/);
  await context.clock.setFixedTime(new Date("2027-01-01T00:00:05Z"));
  await child.hears(/^January 2027/);
});
