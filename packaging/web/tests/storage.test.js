import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./support/host.js";
import { ANIMALS, DESKTOP, device, until } from "./support/player.js";
import { desktop, scratch } from "./support/programs.js";
import { hide, limitStorage, loseConnection, occupyDatabase, restore } from "./support/storage.js";

import { Teacher } from "./support/teacher.js";

const SMALL = { viewport: { width: 480, height: 320 } };
const released = (name) => readFileSync(join(REPOSITORY, "tests/release-2", name), "utf8");

/** The fragment of a link to a list that is no task, and so is kept under My lists. */
function linkToWeek(t) {
  const list = join(REPOSITORY, "tests/release-2/data/lists/week.txt");
  const link = desktop(scratch(t), ["link", list, "--base", "https://school.example/"]);
  return new URL(link).hash;
}

test("players, history and settings are kept in the desktop's formats", async (t) => {
  const { open } = await device(t, DESKTOP);
  const player = await open(ANIMALS);
  await player.press("Sound", "Menu", "I am Guest", "New player", "a", "v", "a", "Done", "Back");
  await player.press(..."LION");
  await player.hears(/You win/);

  const [home, kept] = [scratch(t), await player.kept()];
  assert.deepEqual(Object.keys(kept), [
    "class.json",
    "history.jsonl",
    "settings.json",
    "unfinished.json",
  ]);
  for (const [name, text] of Object.entries(kept)) writeFileSync(join(home, name), text);
  assert.match(desktop(home, ["stats", "--csv"]), /,Ava,animals,lion,true,4,0/);

  const later = await open();
  await later.hears(/^1 of 10 · Animals.*Hint: /);
  assert.ok((await later.names()).includes("Sound, off"));
});

test("a file is played as it was saved, whether it is kept on the desk or dropped on the game", async (t) => {
  const { open, desk } = await device(t, DESKTOP);
  const buffer = Buffer.from("\ufeffWord\tHint\r\ncafé\tA small restaurant\r\n", "utf16le");
  const teacher = await (
    await desk("/lists/open")
  ).attach({ name: "Semaine é.txt", mimeType: "text/plain", buffer });
  await (await teacher.press("Check the list")).fill("Language", "Français");
  await teacher.press("Save");
  const player = await open();
  await player.press("Menu", "My lists", "Semaine é", "Guess", ..."CAFE");
  await player.hears(/"café". A small restaurant/);

  await player.drop("film.mp4", 65 << 20);
  await player.hears(/^film.mp4: it is larger than the limit of 64 MiB/);
  await player.drop("<img src=x>.txt", "ox\n1234");
  await player.press("Guess");
  await player.hears(/1 of 1 · <img src=x>/);
});

test("two tabs lose no round", async (t) => {
  const { open } = await device(t, { viewport: { width: 480, height: 320 } });
  const tabs = [await open(ANIMALS), await open("#pack=food")];
  const words = (await Promise.all(tabs.map((tab) => tab.nextWords(6)))).flat();
  await tabs[1].saved();
  const lines = (await tabs[0].kept())["history.jsonl"].trim().split("\n");
  assert.deepEqual(lines.map((line) => JSON.parse(line).word).sort(), words.sort());
});

test("a round outlives a tab that is left while the disk is busy", async (t) => {
  const { open } = await device(t, SMALL);
  const [other, child] = [await open(), await open(ANIMALS)];
  await child.saved();
  await occupyDatabase(other);
  await child.playOut();
  await child.page.goto("about:blank");
  await child.page.close();
  await other.page.close();
  const lines = ((await (await open()).kept())["history.jsonl"] ?? "").match(/"word":"\w+"/g);
  assert.deepEqual(lines, ['"word":"lion"']);
});

const wordsIn = async (player) =>
  ((await player.kept())["history.jsonl"] ?? "").match(/"word":"\w+"/g);

test("a round outlives a lost connection and the reload that mends it", async (t) => {
  const { open } = await device(t, DESKTOP);
  const child = await open(ANIMALS);
  await child.saved();
  await loseConnection(child);
  await child.press(..."LION");
  await child.hears(/Load the page again/);
  await child.reload();
  assert.deepEqual(await wordsIn(child), ['"word":"lion"']);
  assert.deepEqual(await child.page.evaluate(() => Object.keys(localStorage)), []);
});

test("a round outlives a hidden tab that is ended without a warning", async (t) => {
  const { open } = await device(t, SMALL, () =>
    addEventListener("pagehide", (event) => event.stopImmediatePropagation()),
  );
  const [other, child] = [await open(), await open(ANIMALS)];
  await child.saved();
  await occupyDatabase(other);
  await child.playOut();
  await hide(child);
  await until("the note", () => other.page.evaluate(() => localStorage.length > 0));
  await child.page.close();
  await other.page.close();
  assert.deepEqual(await wordsIn(await open()), ['"word":"lion"']);
});

test("the third release's database and parting note open whole", async (t) => {
  const fixture = (name) => readFileSync(join(REPOSITORY, "tests/release-3", name), "utf8");
  const { host, tab } = await device(t, DESKTOP);
  const teacher = await tab();
  await teacher.page.goto(`${host.address}icon.svg`);
  await teacher.page.evaluate(restore, JSON.parse(fixture("browser.json")));
  // The desk is the first to see it.
  const [desk, folder] = [await new Teacher(teacher.page, host).go(), scratch(t)];
  desktop(folder, ["import", await desk.export(folder)]);
  const rounds = desktop(folder, ["stats", "--csv"]).trim().split("\n");
  assert.equal(rounds.length, fixture("stats.csv").trim().split("\n").length + 2);
  for (const round of [",Guest,animals,lion,true,", ",Guest,animals,hedgehog,false,"])
    assert.ok(rounds.join().includes(round), round);
  assert.match(desktop(folder, ["markbook"]), /Omar Moss +2 +– +3 /);
});

test("two tabs that change the class at the same moment lose no player", async (t) => {
  // Neither tab hears of the other's change, so each finds it only as it commits.
  const { open } = await device(
    t,
    SMALL,
    () => (BroadcastChannel.prototype.postMessage = () => {}),
  );
  const tabs = [await open(), await open()];
  for (const [at, tab] of tabs.entries()) {
    await tab.press("Menu", "I am Guest", "New player");
    await tab.page.getByRole("textbox").fill(["Ava", "Ben"][at]);
  }
  await Promise.all(tabs.map((tab) => tab.press("Done")));
  await Promise.all(tabs.map((tab) => tab.saved()));
  const { players } = JSON.parse((await tabs[0].kept())["class.json"]);
  assert.deepEqual(players.map(({ name }) => name).sort(), ["Ava", "Ben"]);
});

test("two tabs that save one list keep both edits", async (t) => {
  const { open, desk } = await device(t, DESKTOP);
  const game = await open(linkToWeek(t));
  await game.saved();
  const tabs = [await desk("/lists"), await desk("/lists")];
  for (const tab of tabs) await tab.press("week", "Edit");
  for (const [at, tab] of tabs.entries())
    await (await tab.fill("Word 1", ["one", "two"][at])).press("Save");
  await tabs[1].sees(/That version stays, and yours is "week-2"/);
  const kept = await game.kept();
  assert.match(kept["lists/week.txt"] + kept["lists/week-2.txt"], /\none\t[^]*\ntwo\t/);
});

test("a list that came by link and was deleted stays deleted when its tab is come back to", async (t) => {
  const pupil = await (await device(t, DESKTOP)).open(linkToWeek(t));
  await pupil.press("Menu", "Grown-ups");
  await (await pupil.toDesk("Word lists")).press("week", "Delete");
  await pupil.page.evaluate(() => void setTimeout(() => history.go(-3), 100));
  await pupil.page.waitForURL(/#play=/);
  await (await pupil.reload()).press("Menu", "My lists");
  assert.deepEqual(await pupil.names(), ["New", "Back"]);
});

test("what the second release kept opens whole, once, even if a tab closes halfway", async (t) => {
  const { host, tab, open } = await device(t, DESKTOP);
  const old = JSON.parse(released("local-storage.json"));
  const closed = await tab();
  await closed.page.goto(`${host.address}manifest.json`);
  await closed.page.evaluate((old) => Object.assign(localStorage, old) && null, old);
  // This tab copies everything, and gets no further.
  await closed.page.addInitScript(
    () => (Storage.prototype.removeItem = () => window.stop.halfway()),
  );
  await closed.open();
  assert.equal(await closed.page.evaluate(() => localStorage.length), Object.keys(old).length);
  await closed.page.close();

  const tabs = await Promise.all([open(), open()]);
  await Promise.all(tabs.map((tab) => tab.saved()));
  const [teacher, folder] = [tabs[0], scratch(t)];
  assert.equal(await teacher.page.evaluate(() => localStorage.length), 0);
  await teacher.hears(/^1 of 3 · Homework/);
  await teacher.press("Menu", "Grown-ups");
  const desk = await teacher.toDesk("Word lists");
  await desk.sees(/Not saved: List 2026-12-29.*pets.csv.*week 4/);
  desktop(folder, ["import", await desk.export(folder)]);
  const rounds = desktop(folder, ["stats", "--csv"]).trim().split("\n");
  assert.equal(rounds.length, 1 + 3 + 9);
  assert.equal(rounds.filter((round) => round.includes(",Zoë K,Homework.txt,")).length, 3);
  assert.deepEqual(
    readFileSync(join(folder, "lists/pets.csv")),
    readFileSync(join(REPOSITORY, "tests/release-2/data/lists/pets.csv")),
  );
});

test("lasting storage is asked for once there is a class, and not for a child's link", async (t) => {
  const { open } = await device(t, DESKTOP, () => {
    // A blank page has no storage.
    if (navigator.storage) navigator.storage.persist = async () => (window.wasAsked = true);
  });
  const player = await open(new URL(released("play-link.txt")).hash);
  await player.page.getByRole("textbox").fill("Zoë");
  await player.press("Done", "Menu", "Stop for now");
  await player.leaveTask();
  await player.saved();
  assert.equal(await player.page.evaluate(() => window.wasAsked), undefined);
  await player.press("Menu", "Grown-ups");
  await (await player.toDesk()).enrol("Ava\nBen");
  await until("the request", () => player.page.evaluate(() => window.wasAsked));
});

test("a full browser takes in nothing, says so, and takes it in once there is room", async (t) => {
  const teacher = await (await device(t, DESKTOP)).tab();
  await limitStorage(teacher, 1);
  await teacher.open(ANIMALS);
  await teacher.hears(/its storage is full. You can play on, but new results/);
  await teacher.paste(released("results-link.txt"));
  await teacher.hears(/^Cannot save in this browser: its storage is full. Nothing was taken in/);
  await teacher.page.keyboard.type("lion");
  await teacher.hears(/^You win/);
  await teacher.saved();
  await limitStorage(teacher);
  await teacher.paste(released("results-link.txt"));
  await teacher.hears(/3 answers were taken in, from Zoë/);
  assert.equal((await teacher.kept())["history.jsonl"].trim().split("\n").length, 1 + 3);
});

test("where the browser keeps nothing, that is said and play goes on", async (t) => {
  const forbid = () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  };
  const player = await (await device(t, DESKTOP, forbid)).open();
  assert.doesNotMatch(await player.status(), /Cannot/);
  await player.paste("ox\nyak");
  await player.press("Guess");
  await player.hears(
    /^Cannot save in this browser: it does not let this site keep anything. You can play on/,
  );
  await player.nextWords(1);
  await player.playOut();
  assert.doesNotMatch(await player.status(), /Cannot/);

  await player.reload();
  await player.hears(/The word was "(ox|yak)"/);
});
