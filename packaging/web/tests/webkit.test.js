// The site in WebKit, which needs a display.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Host } from "./support/host.js";
import { ANIMALS, DESKTOP, UNHURRIED_MS, deviceAt, until } from "./support/player.js";
import { scratch } from "./support/programs.js";
import { School } from "./support/school.js";
import { WebKit } from "./support/webkit.js";

const saved = (webkit) =>
  until("the saving", () => webkit.run(() => !document.querySelector("[data-busy]")));

test("WebKit plays a round by mouse and keyboard, across a reload", async (t) => {
  const [host, webkit] = [await Host.start(), await WebKit.start(t)];
  t.after(() => host.stop());
  await webkit.open(host.address + ANIMALS);
  await webkit.sees(/Bananas: 4/);
  await sleep(UNHURRIED_MS);
  await webkit.press("L", "Z");
  await webkit.sees(/Bananas: 3/);
  await saved(webkit);
  await webkit.reload();
  await webkit.sees(/Bananas: 3/);
  await webkit.type("ion");
  await webkit.sees(/^You win! The word was "lion".*Bananas: 3/);
});

test("a test that is sat in WebKit reaches the teacher, and WebKit's own desk shows the mark", async (t) => {
  const school = await new School(scratch(t)).start();
  t.after(() => school.kill());
  const teacher = await (await deviceAt(school, t, DESKTOP)).desk();
  await (await teacher.enrol("Tilly Finch\nOmar Moss")).keepList("donkey", "Farm");
  await school.connect(await teacher.press("Set as a task", "Set the task"));
  const staffLink = await (await teacher.press("Show the staff link")).link();
  const code = await (await teacher.press("School server", "Show the tablets' code")).link();
  await teacher.press("Tasks", "Farm", "Start the test");

  const webkit = await WebKit.start(t);
  await webkit.open(code);
  await webkit.sees(/Tap your name/);
  await webkit.press("Tilly", "Yes");
  await webkit.sees(/Your teacher will say word 1/);
  await webkit.type("donkey\n");
  await webkit.press("My marks");
  await webkit.sees(/All your work has reached school/);
  await teacher.sees(/Done\s*Tilly Finch/);

  await webkit.open(staffLink);
  await webkit.press("Open the class here");
  await webkit.sees(/Everything here has reached/);
  await webkit.press("Markbook");
  await webkit.sees(/Tilly Finch/);
  await saved(webkit);
  await webkit.reload();
  await webkit.sees(/Tilly Finch/);
  const marks = () =>
    [...document.querySelectorAll("tbody td:last-child")].map((it) => it.textContent);
  assert.deepEqual(await webkit.run(marks), ["", "1"]);
});
