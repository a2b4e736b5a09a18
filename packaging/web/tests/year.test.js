import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, device, until } from "./support/player.js";
import { scratch } from "./support/programs.js";
import { WEEKS, exportOf, links } from "./support/year.js";

test("a browser holds five years, clears them for a new one, and takes in its own export", async (t) => {
  const [folder, { open }] = [scratch(t), await device(t, DESKTOP)];
  const teacher = await open();
  teacher.page.setDefaultTimeout(120_000);
  await teacher.press("Menu", "Grown-ups", "Class");
  await teacher.import(exportOf(5 * WEEKS, folder));
  await teacher.hears(/Added: 30 players, 324000 rounds/);
  await teacher.reload();
  await teacher.paste(links(5 * WEEKS));
  await teacher.hears(/1800 rounds were taken in/);
  await teacher.press("Markbook", "Choose a column", "Week 180");
  await teacher.hears(/^Week 180 · Spelling. (?!Missing)/);

  await teacher.press("Back", "Back", "Back", "Menu", "Grown-ups", "Class", "New year");
  const own = await teacher.download("Export", folder);
  await teacher.press("Clear results");
  await teacher.hears(/Cleared: 325800 rounds/);
  assert.equal((await teacher.kept())["history.jsonl"], undefined);
  await teacher.press("Export");
  await teacher.hears(/Look for it in your downloads/);
  await teacher.import(own);
  await teacher.hears(/Added: 0 players, 325800 rounds/);
});

test("the pieces that single rounds leave are joined, and no round is lost", async (t) => {
  const { open } = await device(t, { viewport: { width: 480, height: 320 } });
  const player = await open("#seed=1");
  await player.nextWords(105);
  const before = (await player.kept())["history.jsonl"];
  await player.reload();
  const countPieces = () =>
    new Promise((resolve) => {
      indexedDB.open("falling-banana").onsuccess = ({ target }) => {
        const request = target.result.transaction("history").objectStore("history").count();
        request.onsuccess = () => resolve(request.result);
      };
    });
  await until("one piece", async () => (await player.page.evaluate(countPieces)) === 1);
  assert.equal((await player.kept())["history.jsonl"], before);
  assert.equal(before.trim().split("\n").length, 105);
});
