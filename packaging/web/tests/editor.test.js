import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./support/host.js";
import { DESKTOP, PHONE, device, until } from "./support/player.js";

const HEAD = "# Falling Banana word list\nWord\tHint\n";

/** @param {import("./support/player.js").Player} player */
const firstRow = async (player) =>
  Number((await player.names()).map((name) => /^Word (\d+)/.exec(name ?? "")?.[1]).find(Boolean));

test("a list is typed in real fields, outlives a reload, and is renamed and deleted", async (t) => {
  const { context, open } = await device(t, DESKTOP);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open();
  const { keyboard } = player.page;
  await player.tap("Menu", "Grown-ups", "Word lists", "New");
  await keyboard.type("niño");
  await keyboard.press("Tab");
  await keyboard.type("A boy\nmistake");
  await keyboard.press("Control+z");
  await player.page.evaluate(() => navigator.clipboard.writeText("hen\tIt clucks\nyak\tIt grunts"));
  await keyboard.press("Control+v");
  await keyboard.type("owl");
  await player.hears(/4 words/);

  await player.reload();
  await player.press(
    "Menu",
    "Grown-ups",
    "Word lists",
    "Go on editing",
    "Remove row 3",
    "Name of the list",
  );
  await player.page.getByRole("textbox", { name: "Name of the list" }).fill("Pets");
  await player.press("Save", "Rename");
  await player.page.getByRole("textbox").fill("Week 1");
  await player.press("Done", "Delete");
  const lists = async () =>
    Object.entries(await player.kept()).filter(([name]) => name.startsWith("lists/"));
  assert.deepEqual(await lists(), []);
  await player.press("Undo");
  assert.deepEqual(await lists(), [
    ["lists/Pets.txt", `${HEAD}niño\tA boy\nhen\tIt clucks\nowl\t\n`],
  ]);
  const [{ title }, ...others] = JSON.parse((await player.kept())["library.json"]).lists;
  assert.deepEqual([title, others], ["Week 1", []]);
});

test("workbooks, documents and packed files are read in the page", async (t) => {
  const player = await (await device(t, PHONE)).open();
  await player.press("Menu", "Grown-ups", "Word lists");
  for (const name of [
    "table.docx",
    "table.odt",
    "packed.kvtml.gz",
    "sheets.ods",
    "sheets.xlsx",
    "sheets.xls",
  ]) {
    const [chooser] = await Promise.all([
      player.page.waitForEvent("filechooser"),
      player.tap("Open a file"),
    ]);
    await chooser.setFiles(join(REPOSITORY, "tests/harder-lists", name));
    await player.hears(/3 words/);
    assert.ok(
      (await player.names()).some((button) => button?.endsWith(", It hoots")),
      name,
    );
    if (name !== "sheets.xls") await player.press("Back");
  }
  assert.deepEqual(Object.keys(await player.kept()), ["unfinished.json"]);
  await player.tap("Options", "Sheet: Pets", "Español", "Play", "Guess");
  await player.hears(/^1 of 2 · sheets Español/);
});

test("a long table scrolls under a wheel and under a finger, which presses nothing", async (t) => {
  const words = Array.from({ length: 10_000 }, (_, number) => `w${number}`).join("\n");
  const mouse = await (await device(t, DESKTOP)).open();
  await mouse.paste(words);
  await mouse.button("Word 2").hover();
  await mouse.page.mouse.wheel(0, 500);
  await until("the wheel", async () => (await firstRow(mouse)) > 5);

  const finger = await (await device(t, PHONE)).open();
  await finger.paste(words);
  const { x, y } = (await finger.button("Remove row 6").boundingBox()) ?? assert.fail();
  const screen = await finger.page.context().newCDPSession(finger.page);
  for (const [type, up] of [
    ["touchStart", 0],
    ["touchMove", 60],
    ["touchMove", 200],
    ["touchEnd", 200],
  ]) {
    const touchPoints = type === "touchEnd" ? [] : [{ x: x + 20, y: y + 20 - Number(up) }];
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await until("the finger", async () => (await firstRow(finger)) === 5);
  assert.match(await finger.status(), /10000 words/);
});

test("É types at the caret, pasted commas become rows, and a refused name says why", async (t) => {
  const player = await (await device(t, DESKTOP)).open();
  const { page } = player;
  await player.tap("Menu", "Grown-ups", "Word lists", "New");
  await page.getByRole("textbox").fill("cole");
  await page.keyboard.press("Home");
  await player.tap("Accented letters", "é");
  await page.getByRole("textbox").waitFor();
  await page.keyboard.type("-");
  assert.equal(await page.getByRole("textbox").inputValue(), "é-cole");

  await page.getByRole("textbox").evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "answer, question, owl");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await player.hears(/4 words/);
  await player.press("Name of the list");
  await page.getByRole("textbox", { name: "Name of the list" }).fill("");
  await player.press("Save");
  await player.hears(/name/);
});
