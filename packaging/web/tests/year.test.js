import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, device, until } from "./support/player.js";
import { scratch } from "./support/programs.js";
import { WEEKS, exportOf, links } from "./support/year.js";

test("a browser holds five years, clears them for a new one, and takes in its own export", async (t) => {
  const [folder, { desk }] = [scratch(t), await device(t, DESKTOP)];
  const teacher = await desk();
  teacher.page.setDefaultTimeout(120_000);
  await (
    await teacher.import(exportOf(5 * WEEKS, folder))
  ).sees(/Added: 30 pupils, 324000 answers/);
  await (await teacher.reload()).press("Take in results");
  await teacher.page
    .getByRole("textbox")
    .first()
    .fill(links(5 * WEEKS));
  await (await teacher.press("Take in")).sees(/1800 answers were taken in/);
  await teacher.press("Pupils", "Pupil 7", "All play, list by list");
  await teacher.sees(/Words played10860/);

  const own = await (await teacher.press("Settings", "New year")).download("Export", folder);
  await (await teacher.press("Clear results", "Clear results")).sees(/Cleared: 325800 answers/);
  await (await teacher.import(own)).sees(/Added: 0 pupils, 325800 answers/);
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
