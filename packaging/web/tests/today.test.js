import assert from "node:assert/strict";
import { test } from "node:test";

import { faultsOf } from "./support/axe.js";
import { PHONE, TABLET, device, until } from "./support/player.js";
import { voices } from "./support/voices.js";

const VOICES = voices("chrome", [["Near", "en-GB"]]);

/** @param {import("./support/host.js").Host} host */
const volumes = (host) => new Set(host.asked.filter((path) => path.includes("/sounds/")));

/** @type {(player: import("./support/player.js").Player, land: string, week: number) => Promise<void>} */
async function openWeek(player, land, week) {
  const stop = `${land} ${week}`;
  await player.tap("Menu", "Course", "Lands", land);
  const isShown = async () => (await player.names()).some((name) => name.startsWith(`${stop},`));
  while (!(await isShown())) await player.tap("More");
  await player.tap(stop);
  await player.hears(new RegExp(`^${stop}\\.`));
}

test("the course needs no download of sounds, and a teacher's word needs one volume", async (t) => {
  const { host, open } = await device(t, PHONE, VOICES);
  const child = await open("#pack=stage2-week10&spell");
  await child.button("Listen").waitFor();
  await child.page.keyboard.type("x\n");
  await child.hears(/Bananas: 2/);
  assert.equal(volumes(host).size, 0);

  await child.paste("# Falling Banana word list\n# language: en\nWord\tHint\npartridge\tA bird");
  await child.tap("Spell");
  await until("a volume", () => volumes(host).size > 0);
  await child.page.keyboard.type("partrij\n");
  await child.hears(/That sounds right.*D, G, E/);
  assert.equal(volumes(host).size, 1);
});

for (const [name, screen] of Object.entries({ phone: PHONE, tablet: TABLET })) {
  test(`a week is sorted, dictated and taught by touch on a ${name}`, async (t) => {
    const child = await (await device(t, screen, VOICES)).open();
    await openWeek(child, "Banana Jungle", 19);
    await child.tap("Sort");
    await child.hears(/Where does this word go/);
    await child.tap("ai");
    await child.hears(/Yes, \w+ has ai|Not that one/);
    await child.tap("Skip", "Sentence");
    await child.hears(/write the whole sentence/);
    await child.page.keyboard.type("we play in the rane\n");
    await child.hears(/You wrote rane for rain/);
    await child.tap("Next", "Lesson");
    await child.hears(/Last week's words/);
    await child.tap("Show", "Next", "Show", "Next", "Show", "Next", "Show", "Next");
    await child.hears(/This week's pattern/);
    await child.tap("Next", "Show", "Next", "Show");
    await child.hears(/Sort/);
  });

  test(`parts are joined, a level is found, and Today begins there on a ${name}`, async (t) => {
    const child = await (await device(t, screen, VOICES)).open();
    await openWeek(child, "Coconut Coast", 21);
    await child.tap("Join");
    await child.hears(/What changes/);
    await child.tap("Drop the e");
    await child.hears(/so drop the e/);
    await child.tap("Skip", "Back");
    await child.hears(/^Spelling course/);
    await child.tap("Lands", "Find my level");
    for (let word = 1; word <= 8; word++) {
      await child.hears(new RegExp(`Word ${word}`));
      await child.page.keyboard.type("zzz\n");
    }
    await child.hears(/Your place to start is/);
    await child.tap("Start");
    await child.hears(/^Banana Jungle 1\b/);
  });
}

test("a class is placed on a tablet, and the desk proposes its groups", async (t) => {
  const copying = { ...TABLET, permissions: ["clipboard-read", "clipboard-write"] };
  const teacher = await (await device(t, copying)).desk();
  await teacher.enrol("Ada Oak\nBen Ash");
  await teacher.press("Tasks", "Find the class's levels", "Code and link");
  const link = await teacher.page.getByLabel("The link").inputValue();
  const tablet = await (await device(t, copying, VOICES)).open(link.slice(link.indexOf("#")));
  await tablet.tap("Ada", "Yes, that's me");
  for (let word = 1; word <= 8; word++) {
    await tablet.hears(new RegExp(`Word ${word}`));
    await tablet.page.keyboard.type("zzz\n");
  }
  await tablet.hears(/helps your teacher/);
  await tablet.tap("Next child", "Hand in");
  await teacher.press("Tasks", "Find my level", "Paste results");
  await teacher.paste(await tablet.copyLink());
  await teacher.press("Take in", "Tasks", "Find my level");
  await teacher.sees(/Proposed groups.*Ada Oak\s*Stage 1, week 1/s);
  assert.deepEqual(await faultsOf(teacher), []);
});
