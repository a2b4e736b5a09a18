// The part of the game that reads files: when it is fetched, and what happens when it fails.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY, nextVersion } from "./support/host.js";
import { DESKTOP, device } from "./support/player.js";
import { desktop, scratch } from "./support/programs.js";

const WORKBOOK = join(REPOSITORY, "tests/harder-lists/workbook.xlsx");
const WEEK = join(REPOSITORY, "tests/release-2/data/lists/week.txt");

/** @param {import("./support/player.js").Player} player */
async function openWorkbook(player) {
  await player.drop("workbook.xlsx", [...readFileSync(WORKBOOK)]);
  return player;
}

test("a child who plays a teacher's link fetches neither it nor the desk", async (t) => {
  const link = desktop(scratch(t), ["link", WEEK, "--base", "https://school.example/"]);
  const { host, open } = await device(t, DESKTOP);
  const child = await open(new URL(link).hash);
  await child.playOut();
  await child.keptForOffline();
  await child.saved();
  await (await child.reload()).press("Menu", "My lists");
  await child.button("week").waitFor();
  assert.deepEqual(
    host.asked.filter((path) => /(reader|desk).wasm/.test(path)),
    [],
  );
});

test("once used it works offline, also after the site has changed", async (t) => {
  const { host, context, open } = await device(t, DESKTOP);
  const teacher = await open();
  await teacher.keptForOffline();
  await (await openWorkbook(teacher)).hears(/How do you want to play/);
  host.root = nextVersion(scratch(t));
  await (await open()).keptForOffline("app-next");
  await (await context.newCDPSession(teacher.page)).send("Network.clearBrowserCache");
  host.stop();
  await (await openWorkbook(await open())).hears(/How do you want to play/);
});

test("a download that fails is named as the cause, and is tried again", async (t) => {
  const { host, open } = await device(t, DESKTOP);
  host.failing = /worker.wasm/;
  const teacher = await openWorkbook(await open());
  await teacher.hears(/reads files could not be downloaded/);
  host.failing = undefined;
  await openWorkbook(teacher);
  await teacher.hears(/How do you want to play/);
});

test("a reader that crashes or never ends leaves the page playing", async (t) => {
  const options = { ...DESKTOP, serviceWorkers: "block" };
  const crashing = await device(t, options);
  const trap = 'WebAssembly.instantiate = () => { throw new RangeError("Out of memory") }';
  await crashing.context.route(/worker\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${trap};\n${await response.text()}` });
  });
  const first = await openWorkbook(await crashing.open());
  await first.hears(/gave up reading it/);

  const stuck = await device(t, options);
  const endless = { contentType: "text/javascript", body: "onmessage = () => { for (;;); }" };
  await stuck.context.route(/worker\.js/, (route) => route.fulfill(endless));
  const second = await openWorkbook(await stuck.open());
  await second.hears(/Reading: workbook.xlsx/);
  await second.tap("Stop");

  for (const teacher of [first, second]) {
    assert.ok(await teacher.playOut());
  }
});

test("a workbook that comes in an export is played, also at the next start", async (t) => {
  const home = scratch(t);
  mkdirSync(join(home, "lists"));
  cpSync(WORKBOOK, join(home, "lists/Autumn.xlsx"));
  desktop(home, ["export", join(home, "class.banana")]);

  const { open, desk } = await device(t, DESKTOP);
  const teacher = await desk();
  await teacher.import(join(home, "class.banana"));
  await teacher.sees(/1 list/);
  await teacher.page.close();

  const child = await open();
  await child.press("Menu", "My lists", "Autumn[^,]*", "Guess");
  const { words } = JSON.parse(desktop(home, ["check", WORKBOOK, "--json"]));
  const word = await child.playOut();
  assert.ok(
    words.some((entry) => entry.word === word),
    word,
  );
});
