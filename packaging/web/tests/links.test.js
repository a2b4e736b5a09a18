import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";

import { REPOSITORY } from "./support/host.js";
import { ANIMALS, DESKTOP, PHONE, device } from "./support/player.js";
import { codeIn, desktop, scratch } from "./support/programs.js";

const WEEK =
  "elephant - It has a <b>trunk</b>\nfriend - A pal\nbecause - For that reason\nisland - Land in the sea";
const SOLVE_WRONGLY = "solve zzz\ny\n".repeat(4);

/** @param {string} link */
const fragmentOf = (link) => new URL(link).hash;

/**
 * The first words that the desktop deals.
 * @param {import("node:test").TestContext} t
 * @param {string[]} options
 */
function desktopWords(t, ...options) {
  const dialogue = desktop(scratch(t), [...options, "--console", "--bananas", "1"], SOLVE_WRONGLY);
  return [...dialogue.matchAll(/The word was "(.*)"/g)].map(([, word]) => word);
}

test("a pack and a seed deal what the desktop deals, past the end of a reload", async (t) => {
  const player = await (await device(t, DESKTOP)).open(ANIMALS);
  const first = await player.nextWords(2);
  await player.reload();
  assert.deepEqual(
    [...first, ...(await player.nextWords(2))],
    desktopWords(t, "--pack", "animals", "--seed", "3"),
  );
});

test("#daily is the word of the device's own date", async (t) => {
  const { context, open } = await device(t, { ...DESKTOP, timezoneId: "Pacific/Auckland" });
  await context.clock.setFixedTime("2026-12-24T20:00:00Z");
  const player = await open("#daily");
  await player.hears(/^Daily word\./);
  assert.equal(await player.playOut(), "juniper");
  await (await open("#daily")).hears(/^December 2026.*juniper.* 25 lost/);
});

test("the desktop's link plays its list, which no server sees and which replaces none", async (t) => {
  const [{ host, open }, folder] = [await device(t, PHONE), scratch(t)];
  const file = join(folder, "week.txt");
  writeFileSync(file, WEEK);
  const link = desktop(folder, [
    "link",
    file,
    "--base",
    host.address,
    "--seed",
    "9",
    "--bananas",
    "2",
  ]);
  await (
    await open()
  ).page.evaluate(() => localStorage.setItem("falling-banana/lists/week.txt", "mine"));

  const player = await open(fragmentOf(link));
  await player.hears(/^1 of 4 · week-2\..*Bananas: 2/);
  assert.deepEqual(await player.nextWords(4), desktopWords(t, file, "--seed", "9"));
  assert.equal((await player.kept())["lists/week.txt"], "mine");
  assert.ok(host.asked.every((path) => !path.includes("play=")));
});

test("Share gives one link on the clipboard and in a code that scans", async (t) => {
  for (const [options, words] of [
    [DESKTOP, WEEK],
    [PHONE, readFileSync(join(REPOSITORY, "crates/core/assets/packs/food.txt"), "utf8")],
  ]) {
    const { context, desk } = await device(t, options);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    const teacher = await (await desk()).keepList(words);
    await (await teacher.press("Share")).fill("Activity", "Guess");
    await (await teacher.press("Apply", "Copy link")).sees(/Copied/);
    const link = await teacher.page.evaluate(() => navigator.clipboard.readText());
    const path = join(scratch(t), "code.png");
    await teacher.page.locator("#code").screenshot({ path });
    assert.equal(codeIn(path), link);
    assert.ok(link.startsWith(`${teacher.host.address}#play=1.`));
    const child = await (await device(t, PHONE)).open(fragmentOf(link));
    assert.ok(words.includes(`${await child.playOut()} - `));
  }
});

test("with no clipboard, a secret word's link is shown to select", async (t) => {
  const { open } = await device(t, PHONE, () => delete Navigator.prototype.clipboard);
  const sender = await open("?from=mail");
  await sender.press("Menu", "Two players", "Start", "o", "w", "l", "Next", "Share", "Copy link");
  const box = sender.page.getByRole("dialog").getByRole("textbox");
  const link = await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  await sender.press("Done");
  assert.doesNotMatch(await sender.status(), /Copied/);

  assert.ok(link.startsWith(`${sender.host.address}#play=1.`));
  await sender.press("Back", "Back", "Back");
  await sender.paste(link);
  await sender.hears(/^Player 2 guesses/);
  assert.equal(await sender.playOut(), "owl");
});

test("a pinned link opens in a page that is already playing, and its text stays text", async (t) => {
  const player = await (await device(t, DESKTOP)).open(ANIMALS);
  const [pinned] = readFileSync(join(REPOSITORY, "tests/links-v1.txt"), "utf8").split("\n");
  await player.open(fragmentOf(pinned));
  await player.hears(/^1 of 2 · Week 3\..*Bananas: 5/);

  const markup = "<img src=x onerror=alert(1)>";
  const json = JSON.stringify({ words: { secret: ["ox", markup] }, gentle: true });
  await player.open(`#play=1.${deflateSync(json).toString("base64url")}`);
  await player.hears(/Hint: <img src=x onerror/);
  assert.equal(await player.page.locator("main img").count(), 0);
});

test("a link that is cut short, damaged or swollen is told of, and a round opens", async (t) => {
  const { open } = await device(t, DESKTOP);
  const packed = deflateSync('{"words": {"pack": "food"}}').toString("base64url");
  for (const [fragment, message] of [
    [packed.slice(0, -5), /^This link is cut short/],
    [`${packed.slice(0, 9)}AAA${packed.slice(12)}`, /^This link is damaged/],
    [deflateSync(" ".repeat(50 << 20)).toString("base64url"), /limit of 512 KiB/],
  ]) {
    const player = await open(`#play=1.${fragment}`);
    assert.match(await player.status(), message);
    assert.ok(await player.playOut());
    await player.page.close();
  }
});
