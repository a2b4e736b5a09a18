import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./support/host.js";
import { DESKTOP, device } from "./support/player.js";
import { codeIn, desktop, scratch } from "./support/programs.js";

/**
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} path
 * @param {number} sheets
 */
async function assertPrintsOn(context, path, sheets) {
  const paper = await context.newPage();
  await paper.setContent(readFileSync(path, "utf8"));
  for (const format of ["A4", "Letter"]) {
    const pdf = (await paper.pdf({ format })).toString("latin1");
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, sheets, `${path} on ${format}`);
  }
  return paper;
}

test("each worksheet fits A4 and Letter, and its code opens the words as homework", async (t) => {
  const folder = scratch(t);
  const { context, host, open } = await device(t, DESKTOP);
  const pack = readFileSync(join(REPOSITORY, "crates/core/assets/packs/misspelled.txt"), "utf8");
  const hint = "A hint that goes on for longer than most do. ".repeat(9);
  const long = [..."abcdefghijklmnopqrst"].map((end) => `the longest phrase ${end}\t${hint}`);
  const [list, page] = [
    join(folder, `${"A long title ".repeat(6)}.txt`),
    join(folder, "page.html"),
  ];
  for (const [lang, lines, sheets] of [
    ["de", long, 5],
    ["fr", pack.split("\n").slice(1, 31), 11],
    ["es", ["comprehension", "telecommunications", "Wwwwmmmmwwwwmmmm"], 5],
    ["en", pack.split("\n").slice(1, 11), 5],
  ]) {
    writeFileSync(list, lines.join("\n"));
    desktop(folder, ["print", list, "--output", page, "--base", host.address, "--lang", lang]);
    const paper = await assertPrintsOn(context, page, sheets);
    const overflows = (all) =>
      all.filter((sheet) => sheet.scrollHeight > sheet.clientHeight).length;
    await paper.emulateMedia({ media: "print" });
    assert.equal(await paper.locator("section").evaluateAll(overflows), 0, lang);
    const isBroken = (cell) => {
      const range = document.createRange();
      range.selectNodeContents(cell);
      return !cell.textContent.includes(" ") && range.getClientRects().length > 1;
    };
    for (const word of await paper.locator(".word, .words li").all())
      assert.equal(await word.evaluate(isBroken), false, await word.textContent());
    const square = (svg) =>
      ((svg.getBoundingClientRect().width / 96) * 25.4) / svg.viewBox.baseVal.width;
    assert.ok((await paper.locator("figure svg").first().evaluate(square)) >= 0.499, lang);
    await paper.evaluate(() => (document.body.style.zoom = "3"));
    await paper
      .locator("figure")
      .first()
      .screenshot({ path: join(folder, "code.png") });
  }
  const pupil = await open(new URL(codeIn(join(folder, "code.png"))).hash);
  await pupil.hears(/What is your name/);
});

test("a year's markbook, a pupil's year and a test's report each print on one sheet", async (t) => {
  const folder = scratch(t);
  const rounds = [];
  for (let week = 0; week < 36; week++) {
    const time = new Date(Date.parse("2025-09-05T09:00:00Z") + week * 7 * 86_400_000).toISOString();
    for (let pupil = 0; pupil < 35; pupil++) {
      for (let at = 0; at < (week === 35 ? 20 : 10); at++) {
        const [word, won] = [`separate${week}${at}`, (pupil * week + at) % 3 > 0];
        const tries = [won ? word : `seperate${pupil}`];
        rounds.push({
          ...{
            version: 1,
            time,
            player: `Alexandra Smith ${pupil}`,
            list: `Autumn week ${week}.txt`,
          },
          ...{ word, won, guesses: 1, misses: Number(!won), bananas: 1, trail: "" },
          spelling: { mode: "test", day: time.slice(0, 10), seen: false, tries },
        });
      }
    }
  }
  writeFileSync(
    join(folder, "history.jsonl"),
    rounds.map((round) => JSON.stringify(round)).join("\n"),
  );
  const { context } = await device(t, DESKTOP);
  const page = join(folder, "page.html");
  for (const command of [["markbook"], ["report"], ["report", "--player", "Alexandra Smith 7"]]) {
    desktop(folder, [...command, "--output", page]);
    await assertPrintsOn(context, page, 1);
  }
});
