import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { device, until } from "./support/player.js";

/** Only in the fourth has every screen met every layout before, so only there is growth a leak. */
const LAPS = 4;
const CLASSIC = { width: 1000, height: 450 };
/** A tall one, a low one and a large one. Each screen meets another in each lap. */
const LAYOUTS = [
  { width: 360, height: 640 },
  { width: 760, height: 360 },
  { width: 1280, height: 900 },
];
const MEMORY_NOISE = 2 << 20;

/** @typedef {string | { type: string } | { key: string } } Act A string is a button's name. */

/**
 * Each screen, by what its status says, and the way to it from the one before.
 * @type {[RegExp, ...Act[]][]}
 */
const ROUTE = [
  [/^1 of 1.*Bananas: 8/],
  [/Do you know it/, "Solve"],
  [/^Hint/, "Back", "Read the whole hint"],
  [/The word was/, "Back", "O", "X"],
  [/You got 1 of 1/, "My stars"],
  [/^Falling Banana/, "Play again", "Menu"],
  [/^First words/, "Packs"],
  [/My lists/, "Back", "My lists"],
  [/How do you want to play/, "List [^,]+"],
  [/^Treehouse/, "Back", "Back", "Treehouse"],
  [/^Treasures/, "Treasures"],
  [/^Catch/, "Back", "Back", "Catch"],
  [/blank, blank/, "Start"],
  [/^Who is playing/, "Back", "I am Eva"],

  [/^New player\./, "New player"],
  [/^The same name/, { type: "Eva\n" }],
  [/Language/, "Back", "Back", "Back", "Language"],
  [/Grown-ups/, "Back", "Grown-ups"],
  [/Settings/, "Settings"],
  [/^Voice: English/, "Voice: English"],
  [/About/, "Back", "About"],
  [/Where shall we start/, "Back", "First question"],
  [/^Two players/, { key: "Escape" }, "Back", "Back", "Two players"],
  [/secret word/, "Start"],
  [/^Spelling course/, "Back", "Course"],
  [/^Lands/, "Lands"],
  [/^List /, "My lists", "List [^,]+"],
  [/Meet the words/, "Back", "Back", "Learn"],
  [/Look at the word/, "Back", "Spell"],
  [/is extra/, { type: "xo\n" }],
  [/Your teacher will say word 1/, { type: "ox\n\nox\n" }, "Menu", "Test"],
  [/you wrote o, k, s/, { type: "oks\n" }, "My marks"],
  [/Teams/, "Back", "Menu", "Guess", "Menu", "Grown-ups", "Teams"],
  [/Lions' turn/, "2 teams"],
  [/It's a tie/, "O", "X", { type: "\n" }, "O", "X", { type: "\n" }],
  [/^1 of 1.*Bananas: 8/, "Stop teams"],
];

/** @type {(player: import("./support/player.js").Player, act: Act) => Promise<void>} */
function perform(player, act) {
  if (typeof act === "string") return player.press(act);
  return "key" in act ? player.page.keyboard.press(act.key) : player.page.keyboard.type(act.type);
}

/** @type {(player: import("./support/player.js").Player, size: typeof CLASSIC) => Promise<void>} */
async function resize({ page }, size) {
  await page.setViewportSize(size);
  await page.waitForFunction((w) => document.querySelector("canvas").width === w, size.width);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test("every screen comes back from another layout as it was, and nothing grows", async (t) => {
  const { open, desk } = await device(t, { viewport: CLASSIC, reducedMotion: "reduce" });
  await (await desk()).keepList(`ox - ${"It pulls a cart. ".repeat(25)}`);
  const player = await open();
  await player.press("Menu", "I am Guest", "New player");
  await player.page.keyboard.type("Eva\n");
  await player.press("My lists", "List [^,]+", "Guess");
  // The first win's treasures come only once, so they are no part of a lap.
  await player.press("O", "X", "My stars");
  await player.hears(/^New treasure/);
  await player.openGifts();
  await player.press("Play again");

  const memory = [];
  for (let lap = 0; lap < LAPS; lap++) {
    for (const [stop, [status, ...way]] of ROUTE.entries()) {
      for (const act of way) await perform(player, act);
      await player.hears(status);
      const before = await player.names();
      await resize(player, LAYOUTS[(stop + lap) % LAYOUTS.length]);
      await resize(player, CLASSIC);
      await until(`${status} as it was`, async () =>
        isDeepStrictEqual(await player.names(), before),
      );
    }
    memory.push(await player.page.evaluate("wasm_memory.buffer.byteLength"));
  }

  t.diagnostic(`the game's memory after each lap, in MiB: ${memory.map((bytes) => bytes >> 20)}`);
  assert.ok(memory.at(-1) <= memory.at(-2) + MEMORY_NOISE, String(memory));
  // One is guessed, two spelled and one tested in each lap. The teams' rounds are kept nowhere.
  assert.equal((await player.kept())["history.jsonl"].match(/"word":"ox"/g).length, 4 * LAPS + 1);
});
