import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, device, until } from "./support/player.js";
import { hasSaid, voices } from "./support/voices.js";

const SPELL = "#pack=animals&seed=3&spell";

const VOICES = voices("chrome", [
  ["Far", "en-US", "online"],
  ["Anna", "de-DE"],
  ["Broken", "en-US"],
  ["Near", "en-GB"],
  ["Cerca", "es-ES"],
]);

test("a link's word is spoken by a working voice of its language, on the device", async (t) => {
  const player = await (await device(t, PHONE, VOICES)).open(SPELL);
  await player.button("Listen").waitFor();
  assert.doesNotMatch(await player.status(), /lion|l, i, o, n/);
  await player.tap("l");
  await hasSaid(player, "Near 0.9: lion");
  await player.tap("Slowly");
  await hasSaid(player, "Near 0.5: lion");
  await player.tap("o", "i", "n", "Done");
  await player.hears(/^Letters 2 and 3, "o" and "i", are swapped. .* in order. Bananas: 2/);
  await player.reload();
  await player.hears(/are swapped. .* in order. Bananas: 2/);
  await player.page.keyboard.type("Lion\n");
  await player.hears(/Now you have it/);
  assert.match(JSON.stringify(await player.kept()), /tries\W+loin\W+Lion/);
});

test("a sentence is spoken whole, without its markup, and a language with no voice is shown", async (t) => {
  const player = await (await device(t, DESKTOP, VOICES)).open();
  await player.paste(
    "# Falling Banana word list\n# language: es\nWord\tHint\nhola\tDi [[hola]] y <adiós/>",
  );
  await hasSaid(player, "Near 0.9: The clipboard. How do you want to play?");
  await player.tap("Spell");
  await hasSaid(player, "Cerca 0.9: hola. Di hola y adiós . hola.");
  await player.hears(/Hint: Di \[\[___\]\]/);
  await player.tap("Menu", "Packs", "Level 3", "Français");
  await player.button("Cover it").waitFor();
  await hasSaid(player);
});

test("with no voice, a test leaves its word to the teacher, and is marked at its end", async (t) => {
  const player = await (await device(t, DESKTOP)).open();
  await player.paste("don't - Do not");
  await player.tap("Test");
  await player.hears(/Your teacher will say word 1. Hint: Do not.$/);
  await player.page.keyboard.type("dont\n\n");
  await player.hears(/^You got 0 of 1. don't: you wrote d, o, n, t/);
});

test("a week of the course is met, built by touch, and goes on after a reload", async (t) => {
  const player = await (await device(t, PHONE, VOICES)).open("#pack=stage1-week1&seed=3&learn");
  await player.hears(/^Banana Jungle 1\./);
  while (!(await player.names()).includes("I am ready")) await player.tap("More words");
  await player.tap("I am ready");
  await player.hears(/^10 to go.*Tiles: /);
  await until("the word", () => player.page.evaluate(() => window.said.length > 0));
  const [, word] = /: (\w+)\./.exec(await player.page.evaluate(() => window.said.at(-1)));
  // A tile lies where the last button was, and a hurried tap would be taken for a double one.
  await sleep(600);
  await player.tap(word[0]);
  await player.hears(new RegExp(`^Written: ${word[0]}`));
  await player.page.keyboard.type(`${word.slice(1)}\n`);
  await player.hears(/^Well built/);
  await player.saved();
  await player.reload();
  await player.tap("Next word");
  await player.hears(/^10 to go.*Tiles: /);
  assert.match((await player.kept())["history.jsonl"], /"mode":"learn","step":"build"/);
});
