import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { film } from "./support/camera.js";
import { DESKTOP, PHONE, device, until } from "./support/player.js";
import { codeIn, desktop, scratch } from "./support/programs.js";

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
const WORDS = [
  ...["accommodate", "necessary", "definitely", "separate", "embarrass"],
  ...["environment", "government", "restaurant", "rhythm", "particularly"],
];
const PUPILS = ["Tilly Finch", "Omar Moss", "Ivy Reed", "Zoë Khan", "Ben Roy", "Cy Lam", "Dot Oak"];

/** Keeps every stream that the page opens, so that a test can see whether it has stopped. */
function watchCamera() {
  // A blank page has no devices.
  if (!navigator.mediaDevices) return;
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  globalThis.streams = [];
  navigator.mediaDevices.getUserMedia = async (wish) => {
    globalThis.streams.push(await open(wish));
    return globalThis.streams.at(-1);
  };
}

/** @param {import("./support/player.js").Player} teacher */
const liveCameras = (teacher) =>
  teacher.page.evaluate(() => globalThis.streams.filter((stream) => stream.active).length);

/**
 * A teacher with a register and a list, on the page that sets a task.
 * @param {import("node:test").TestContext} t
 */
async function teacherOfClass(t) {
  const { context, open } = await device(t, DESKTOP, watchCamera);
  await context.grantPermissions(["clipboard-read", "clipboard-write", "camera"]);
  const teacher = await open();
  await teacher.press("Menu", "Grown-ups", "Class", "Register");
  await teacher.paste(PUPILS.join("\n"));
  await teacher.press(`Add ${PUPILS.length} players`);
  await teacher.hears(/^Register/);
  await teacher.press("Back", "Back", "Word lists");
  await teacher.paste(WORDS.join("\n"));
  await teacher.press("Save", "Task");
  return { context, teacher };
}

/** The test's words in order, as the projector has them. */
async function dictated(/** @type {import("./support/player.js").Player} */ teacher) {
  await teacher.press("Say the words");
  const words = [];
  while (words.length < WORDS.length) {
    await teacher.press("Show the word");
    const status = await teacher.status();
    words.push(WORDS.find((word) => status.includes(word)));
    await teacher.press(words.length < WORDS.length ? "Next word" : "Done");
  }
  return words;
}

test("six pupils on two tablets type no name, and two scans put every mark in the book", async (t) => {
  const folder = scratch(t);
  const { context, teacher } = await teacherOfClass(t);
  await teacher.press("Set the task", "Show code");
  await teacher.hears(/first names/);
  await teacher.page.screenshot({ path: join(folder, "task.png") });
  const { hash } = new URL(codeIn(join(folder, "task.png")));
  await teacher.press("Back");
  const words = await dictated(teacher);

  const screens = [];
  for (const names of [
    ["Tilly", "Omar", "Ivy", "Zoë"],
    ["Ben", "Cy"],
  ]) {
    const { open } = await device(t, TABLET);
    let tablet = await open(hash);
    for (const [slips, name] of names.entries()) {
      await tablet.press(name, "Yes");
      for (const [at, word] of words.entries()) {
        if (name === "Omar" && at === 4) {
          await tablet.saved();
          await tablet.page.close();
          tablet = await open();
          await tablet.press(name, "Yes");
        }
        await tablet.hears(new RegExp(`Your teacher will say word ${at + 1}\\.`));
        assert.ok(!(await tablet.status()).includes(word));
        await tablet.page.keyboard.type(`${at < slips ? word.slice(1) : word}\n`);
      }
      await tablet.press("My marks", "Next child");
    }
    await tablet.press("Hand in");
    assert.doesNotMatch(await tablet.status(), /handed in/i);
    screens.push(await tablet.page.screenshot());
  }

  await film(context, [
    { screen: screens[0], turn: 12, lean: 18, blur: 1.1 },
    { screen: screens[1], turn: -25, lean: -25, blur: 1.5 },
  ]);
  await teacher.page.bringToFront();
  const asked = teacher.host.asked.length;
  await teacher.tap("Scan");
  await teacher.hears(/Handed in: 6 of 7. Missing: Dot Oak/);
  assert.equal(await liveCameras(teacher), 1);
  await teacher.press("Markbook");
  await until("the camera to stop", async () => (await liveCameras(teacher)) === 0);
  assert.equal(teacher.host.asked.length, asked);

  await teacher.press("Save");
  const marks = readFileSync(await teacher.download("Plain text", folder), "utf8");
  assert.deepEqual(marks.trim().split("\n").slice(1), [
    ...["Ben Roy,10", "Cy Lam,9", "Dot Oak,Missing", "Ivy Reed,8"],
    ...["Omar Moss,9", "Tilly Finch,10", "Zoë Khan,7"],
  ]);
  await teacher.press("Save");
  const workbook = await teacher.download("A spreadsheet", folder);
  const names = desktop(folder, ["check", "--json", workbook, "--word-column", "1"]);
  assert.ok(
    PUPILS.every((name) => names.includes(name)),
    names,
  );
});

test("homework comes back as a link, its name is asked about, and no camera is needed", async (t) => {
  const { context, teacher } = await teacherOfClass(t);
  await teacher.press("Spell", "At home", "Set the task");
  const link = await teacher.copyLink();

  const home = await device(t, PHONE);
  await home.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  let pupil = await home.open(new URL(link).hash);
  await pupil.page.getByRole("textbox").fill("Zoe");
  await pupil.tap("Done", "Cover it");
  await pupil.page.keyboard.type("rong\n");
  await pupil.saved();
  await pupil.page.close();
  pupil = await home.open();
  await pupil.tap("Hand in");
  const results = await pupil.copyLink();

  await context.clearPermissions();
  await teacher.press("Scan");
  await teacher.hears(/No camera could be opened/);
  await teacher.paste(results.replace("#results=", "%2523results%253D"));
  await teacher.hears(/1 round was taken in/);
  await teacher.press("Check names");
  await teacher.hears(/Is Zoe Zoë Khan\?/);
  await teacher.press("Zoë Khan");
  await teacher.hears(/Handed in: 0 of 7. Begun, not finished: Zoë Khan\./);
});

test("neither a reload nor the browser's Back leaves a task, and a grown-up does", async (t) => {
  const { open } = await device(t, PHONE);
  const pupil = await open("#pack=animals&test&ask-name");
  await pupil.page.getByRole("textbox").fill("Ann");
  await pupil.press("Done", "Menu", "Stop for now");
  await pupil.page.goBack();
  await pupil.saved();
  await pupil.reload();
  await pupil.leaveTask();
  await pupil.saved();
  await pupil.reload();
  await pupil.press("Menu");
  await pupil.hears(/^Falling Banana/);
});
