import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { REPOSITORY } from "./support/host.js";
import { device, until } from "./support/player.js";

const LAPS = 3;
const CLASSIC = { width: 1000, height: 450 };
/** A tall one, a low one and a large one. Each screen meets another in each lap. */
const LAYOUTS = [
  { width: 360, height: 640 },
  { width: 760, height: 360 },
  { width: 1280, height: 900 },
];
const MEMORY_NOISE = 2 << 20;
const RESULTS = readFileSync(join(REPOSITORY, "tests/results-v1.txt"), "utf8");

/** @typedef {string | { type: string } | { key: string } | { paste: string }} Act A string is a button's name. */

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
  [/How do you want to play/, "List [-\\d]+"],
  [/Treasures/, "Back", "Back", "Treasures"],
  [/^Who is playing/, "Back", "I am Eva"],
  [/^Check the names/, { paste: "Ann\nBen" }],
  [/^New player\./, "Back", "New player"],
  [/^The same name/, { type: "Eva\n" }],
  [/Language/, "Back", "Back", "Back", "Language"],
  [/Grown-ups/, "Back", "Grown-ups"],
  [/Word lists/, "Word lists"],
  [/^Check the list/, "Edit"],
  [/^Rename/, "Back", "Rename"],
  [/Share/, "Back", "Share"],
  [/^Change which player/, "Back", "Back", "Players"],
  [/^Eva\.$/, "Eva"],
  [/It cannot be undone/, "Erase for good"],
  [/Settings/, "Back", "Back", "Back", "Settings"],
  [/^Voice: English/, "Voice: English"],
  [/About/, "Back", "About"],
  [/Where shall we start/, "Back", "First question"],
  [/Eva's progress/, { key: "Escape" }, "Back", "Progress"],
  [/A new word every day/, "Calendar"],
  [/\d known/, "Back", "Spelling"],
  [/secret word/, "Back", "Back", "Back", "Two players"],
  [/^Spelling course/, "Back", "Course"],
  [/^Stage 1\./, "Stage 1"],
  [/^Stage 1, week 1/, "Week 1"],
  [/Meet the words/, "Back", "Back", "Back", "Learn"],
  [/Look at the word/, "Back", "Spell"],
  [/swapped/i, { type: "xo\n" }],
  [/Your teacher will say word 1/, { type: "ox\n\nox\n" }, "Menu", "Test"],
  [/you wrote o, k, s/, { type: "oks\n" }, "My marks"],
  [/Class/, "Back", "Menu", "Guess", "Menu", "Grown-ups", "Class"],
  [/taken in|here already/, { paste: RESULTS }],
  [/^Check names/, "Check names"],
  [/^Markbook/, "Back", "Back", "Markbook"],
  [/Still wrong: ox/, "Choose a pupil", "Eva"],
  [/Missed by Eva/, "Back", "Choose a column", "List [-\\d]+"],
  [/^Eva. 0\/1/, "Enter marks"],
  [/^Register/, "Back", "Back", "Back", "Class", "Register"],
  [/No camera could be opened/, "Back", "Scan"],
  [/first names/, "Back", "Tasks", "Words in play"],
  [/^New year/, "Back", "Back", "New year"],
  [/Teams/, "Back", "Teams"],
  [/Lions' turn/, "2 teams"],
  [/It's a tie/, "O", "X", { type: "\n" }, "O", "X", { type: "\n" }],
  [/^1 of 1.*Bananas: 8/, "Stop teams"],
];

/** @type {(player: import("./support/player.js").Player, act: Act) => Promise<void>} */
function perform(player, act) {
  if (typeof act === "string") return player.press(act);
  if ("key" in act) return player.page.keyboard.press(act.key);
  return "type" in act ? player.page.keyboard.type(act.type) : player.paste(act.paste);
}

/** @type {(player: import("./support/player.js").Player, size: typeof CLASSIC) => Promise<void>} */
async function resize({ page }, size) {
  await page.setViewportSize(size);
  await page.waitForFunction((w) => document.querySelector("canvas").width === w, size.width);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

test("every screen comes back from another layout as it was, and nothing grows", async (t) => {
  const { open } = await device(t, { viewport: CLASSIC, reducedMotion: "reduce" });
  const player = await open();
  await player.press("Menu", "I am Guest", "New player");
  await player.page.keyboard.type("Eva\n");
  await player.paste(`ox - ${"It pulls a cart. ".repeat(25)}`);
  await player.press("Play", "Guess");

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
  assert.equal((await player.kept())["history.jsonl"].match(/"word":"ox"/g).length, 4 * LAPS);
});
