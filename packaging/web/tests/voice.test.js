import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, device, until } from "./support/player.js";
import { hasSaid, voices } from "./support/voices.js";

const SPELL = "#pack=animals&seed=3&spell";

test("on iOS a link's word is heard at the first tap, and one that cuts in is not lost", async (t) => {
  const player = await (await device(t, PHONE, voices("ios", [["Daniel", "en-GB"]]))).open(SPELL);
  await player.button("Listen").waitFor();
  await player.tap("l");
  await hasSaid(player, "Daniel 0.9: lion");
  await player.tap("Slowly");
  await hasSaid(player, "Daniel 0.5: lion");
  await player.tap("i", "Listen");
  await hasSaid(player, "Daniel 0.9: lion");
});

test("on Android a voice is heard and chosen before it dictates, once", async (t) => {
  const listed = [
    ["Spanish Spain", "es-ES", "missing"],
    ["Spanish United States", "es-US"],
  ];
  const { open } = await device(t, PHONE, voices("android", listed));
  const player = await open("#pack=spanish&seed=3&spell");
  await player.tap("Voice");
  await player.hears(/Press a voice to hear it/);
  await player.tap("Spanish Spain");
  await hasSaid(player, "English 0.9: Español. 1, 2, 3, 4, 5.");
  await player.tap("Spanish United States");
  await hasSaid(player, "Spanish United States 0.9: Español. 1, 2, 3, 4, 5.");
  await player.tap("Yes, use it", "Listen");
  await player.page.waitForFunction(() => window.said.length > 0);
  const [word] = await player.page.evaluate(() => window.said);
  assert.match(word, /^Spanish United States 0.9: [a-zñ]/);

  await player.saved();
  await (await player.reload()).tap("Listen");
  await player.page.waitForFunction((word) => window.said.includes(word), word);
});

test("on Android a child hears English and the device's own language with no question", async (t) => {
  const listed = [
    ["English United States", "en-US"],
    ["Spanish Spain", "es-ES"],
  ];
  const { open } = await device(t, { ...PHONE, locale: "es-ES" }, voices("android", listed));
  for (const [pack, voice] of [
    ["animals", "English"],
    ["spanish", "Spanish"],
  ]) {
    const { page } = await open(`#pack=${pack}&seed=3&spell`);
    await page.keyboard.press("?");
    await page.waitForFunction((voice) => window.said.at(-1)?.startsWith(voice), voice);
  }
});

test("a voice that arrives late says the word that is waiting", async (t) => {
  const late = voices("chrome", [["Near", "en-GB"]], 3000);
  const player = await (await device(t, DESKTOP, late)).open(SPELL);
  await player.tap("Cover it");
  await hasSaid(player, "Near 0.9: lion");
});

test("the plainest voice of the nearest region is chosen", async (t) => {
  const chromebook = [
    ["eSpeak German", "de"],
    ["eSpeak Spanish (Latin America)", "es-419"],
    ["Chrome OS US English", "en-US"],
    ["Chrome OS UK English", "en-GB"],
    ["Chrome OS Deutsch", "de-DE"],
    ["Chrome OS español de Estados Unidos", "es-US"],
  ];
  const mac = ["Albert", "Mauvaises nouvelles", "Eddy (English (US))", "Samantha"];
  for (const [list, languages, pack, expected] of [
    [chromebook, ["de"], "german", "Chrome OS Deutsch"],
    [chromebook, ["es-419"], "spanish", "Chrome OS español de Estados Unidos"],
    [chromebook, ["en-GB", "en-US"], "animals", "Chrome OS UK English"],
    [mac.map((name) => [name, "en-US"]), ["en-US"], "animals", "Samantha"],
  ]) {
    const { open, context } = await device(t, DESKTOP, voices("chrome", list, 0));
    await context.addInitScript(
      (value) => Object.defineProperty(navigator, "languages", { value }),
      languages,
    );
    const { page } = await open(`#pack=${pack}&spell`);
    await page.keyboard.press("a");
    await page.waitForFunction(() => window.said.length > 0);
    assert.equal((await page.evaluate(() => window.said[0])).split(" 0.9")[0], expected);
  }
});

test("no word goes to an online voice until a grown-up agrees", async (t) => {
  const onlyOnline = voices("chrome", [["Far", "en-US", "online"]], 0);
  const player = await (await device(t, DESKTOP, onlyOnline)).open(SPELL);
  await player.tap("Cover it");
  await player.press("Menu", "Grown-ups", "Settings");
  await hasSaid(player);
  await player.press("Online voices: off");
  await player.hears(/go to the browser's maker/);
  await player.press("Back", "Back", "Test");
  await hasSaid(player, "Far 0.9: lion");
  await player.press("Menu", "Grown-ups", "Settings", "Online voices: on", "Back", "Back", "Back");
  await player.hears(/Your teacher will say word 1/);
});

test("Firefox on Android's way of naming a language is understood", async (t) => {
  const list = [
    ["Ein", "deu-DE-f000"],
    ["Near", "eng-US-f000"],
  ];
  const player = await (await device(t, PHONE, voices("chrome", list))).open(SPELL);
  await player.page.keyboard.press("Shift");
  await until("the word", () => player.page.evaluate(() => /^Near .*lion/.test(window.said[0])));
});
