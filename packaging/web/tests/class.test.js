import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./support/host.js";
import { DESKTOP, PHONE, device } from "./support/player.js";
import { desktop, scratch } from "./support/programs.js";

test("a pupil's results reach the teacher's report, and move with her to the desktop", async (t) => {
  const folder = scratch(t);
  const phone = await device(t, PHONE);
  await phone.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  writeFileSync(join(folder, "week.txt"), "friend");
  const options = [
    "link",
    join(folder, "week.txt"),
    "--base",
    phone.host.address,
    "--test",
    "--ask-name",
  ];
  const pupil = await phone.open(new URL(desktop(folder, options)).hash);
  await pupil.page.getByRole("textbox").fill("Zoë <b>");
  await pupil.tap("Done");
  await pupil.page.keyboard.type("freind\n");
  await pupil.hears(/That was the last word/);
  await pupil.reload();
  await pupil.tap("Hand in");
  const link = await pupil.copyLink();

  const teacher = await (await device(t, DESKTOP)).open(new URL(link).hash);
  await teacher.hears(/1 answer was taken in, from Zoë <b>/);
  await teacher.paste(link);
  await teacher.hears(/1 link was here already/);
  const desk = await teacher.toDesk();
  await (await desk.press("Tasks", "week", "Report")).sees(/Zoë <b>.*freind/);
  const home = join(folder, "desktop");
  desktop(home, ["import", await desk.export(folder)]);
  assert.match(desktop(home, ["report"]), /friend {2}1 missed.*wrote freind/);
});

test("the desktop's export is taken in, and its report of two activities prints on one sheet", async (t) => {
  const folder = scratch(t);
  const rounds = [];
  for (let pupil = 0; pupil < 30; pupil++) {
    for (let at = 0; at < 20; at++) {
      const [word, won] = [`accommodate${at}`, (pupil + at) % 3 > 0];
      const round = {
        version: 1,
        time: "2026-12-21T09:00:00Z",
        player: `Alexandra Smith ${pupil}`,
        list: "week.txt",
        word,
        won,
        guesses: 1,
        misses: Number(!won),
        bananas: 1,
        trail: "",
      };
      const spelling = {
        mode: "test",
        day: "2026-12-21",
        seen: false,
        tries: [won ? word : `acomodate${pupil}`],
      };
      rounds.push(round, { ...round, trail: "+", spelling });
    }
  }
  writeFileSync(
    join(folder, "history.jsonl"),
    rounds.map((round) => `${JSON.stringify(round)}\n`).join(""),
  );
  desktop(folder, ["import", join(REPOSITORY, "tests/export-v1.json")]);
  desktop(folder, ["export", join(folder, "out.json")]);
  desktop(folder, ["report", "--output", join(folder, "report.html")]);

  const { context, desk } = await device(t, DESKTOP);
  const teacher = await desk();
  await teacher.import(join(folder, "out.json"));
  await teacher.sees(/Added: 32 pupils, 1201 answers and 1 list/);

  const paper = await context.newPage();
  await paper.setContent(readFileSync(join(folder, "report.html"), "utf8"));
  for (const format of ["A4", "Letter"]) {
    assert.match((await paper.pdf({ format })).toString("latin1"), /\/Count 1\b/);
  }
});
