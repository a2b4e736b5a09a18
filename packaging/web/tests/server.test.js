// A class on the school's real server.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { faultsOf } from "./support/axe.js";
import { DESKTOP, PHONE, TABLET, device, deviceAt, servedDesk, until } from "./support/player.js";
import { codeIn, desktop, scratch } from "./support/programs.js";
import { School } from "./support/school.js";
import { Teacher } from "./support/teacher.js";
import { voices } from "./support/voices.js";

const PUPILS = ["Omar Mossley", "Rosalind Reeves", "Tilly Finchley"];
const WORDS = ["donkey", "rabbit"];
const LAPTOP = { viewport: { width: 1280, height: 900 }, locale: "en-GB" };

/** From Saturday on, a plan would begin in the next week. */
const MONDAY = "2027-01-04T09:00:00";

const withoutDialog = () => (window.print = () => {});

async function schoolFor(t) {
  const school = await new School(scratch(t)).start();
  t.after(() => school.kill());
  return school;
}

/** She has a class, and the farm's words for the week that she is in. */
async function plan(teacher) {
  await teacher.enrol(["Name\tGroup", ...PUPILS.map((name) => `${name}\tRed`)].join("\n"));
  await teacher.keepList(WORDS.join("\n"), "Farm");
  await (await teacher.press("Plan", "Plan a term")).fill("Red", "Farm");
  return teacher.press("Fill in the term");
}

/** Reads the page's only code from a picture of it, as a camera would. */
async function scanned(t, { page }) {
  const path = join(scratch(t), "code.png");
  await page.evaluate(() => (document.body.style.zoom = "2"));
  await page.locator("svg.code").screenshot({ path });
  await page.evaluate(() => (document.body.style.zoom = ""));
  return codeIn(path);
}

/** It begins on the child's own page. She builds, copies and spells each word that she hears. */
async function doHomework(child) {
  await child.hears(/donkey, rabbit/);
  await child.press("Start", "I am ready");
  const dictated = () =>
    window.said.map((text) => /: (\w+)\. .+ \1\.$/.exec(text)?.[1]).find(Boolean);
  const onward = async () => (await child.names()).find((it) => /^(Next word|My stars)/.test(it));
  for (let button; button !== "My stars";) {
    await until("the word", () => child.page.evaluate(dictated));
    await child.page.keyboard.type(`${await child.page.evaluate(dictated)}\n`);
    await until("the way on", async () => (button = await onward()));
    await child.page.evaluate(() => window.said.splice(0));
    await child.press(button);
  }
  await child.openGifts();
}

async function sit(tablet, name, answers) {
  await tablet.press(name, "Yes");
  for (const [at, answer] of answers.entries()) {
    await tablet.hears(new RegExp(`Your teacher will say word ${at + 1}\\.`));
    await tablet.page.keyboard.type(`${answer}\n`);
  }
  await tablet.press("My marks");
}

const marksAt = async (teacher) =>
  (await teacher.press("Markbook")).page.locator("tbody td:last-child").allInnerTexts();

test("two teachers, two homes and a tablet get through a week in which the server is killed", async (t) => {
  const school = await schoolFor(t);
  const contexts = [];
  let today = 4;
  const morning = () => `2027-01-0${today}T09:00:00`;
  const newDevice = async (options, quirk) => {
    const own = await deviceAt(school, t, options, quirk);
    await own.context.clock.setFixedTime(morning());
    contexts.push(own.context);
    return own;
  };
  const wakeOn = (day) => {
    today = day;
    return Promise.all(contexts.map(({ clock }) => clock.setFixedTime(morning())));
  };

  const laptop = await newDevice(LAPTOP, withoutDialog);
  const teacher = await laptop.desk();
  await school.connect(await plan(teacher));
  const staffLink = await (await teacher.press("Show the staff link")).link();
  const code = await scanned(t, await teacher.press("School server", "Show the tablets' code"));
  const cardOf = async (name) =>
    scanned(t, await (await teacher.go()).press("Classes", name, "Print the card"));
  const cards = [await cardOf("Tilly Finchley"), await cardOf("Omar Mossley")];
  await teacher.go();
  teacher.presses = 0;

  const colleague = new Teacher(await (await newDevice(LAPTOP)).context.newPage(), school);
  await colleague.page.goto(staffLink);
  await (await colleague.settled()).press("Open the class here");
  await (await colleague.sees(/Everything here has reached/)).press("This week");
  let tablet = await (await newDevice(TABLET)).open(new URL(code).hash);
  const homes = [];
  while (homes.length < 2)
    homes.push(await newDevice(PHONE, voices("chrome", [["Near", "en-GB"]])));

  const tilly = await homes[0].open(new URL(cards[0]).hash);
  await doHomework(tilly);
  await tilly.hears(/All your work has reached school/);
  assert.ok(!(await tilly.names()).includes("Hand in"));
  for (const desk of [teacher, colleague]) await desk.sees(/Done\s*Tilly Finchley/);

  let omar = await homes[1].open(new URL(cards[1]).hash);
  await omar.hears(/donkey, rabbit/);
  await omar.keptForOffline();
  await omar.page.close();
  await homes[1].context.setOffline(true);
  await wakeOn(5);
  omar = await homes[1].open();
  await doHomework(omar);
  await omar.hears(/Your work is waiting for a connection/);
  await omar.saved();
  await omar.page.close();
  await (await teacher.reload()).sees(/Not yet\s*Omar Mossley/);
  await wakeOn(6);
  await homes[1].context.setOffline(false);
  omar = await homes[1].open();
  await omar.hears(/All your work has reached school/);
  await teacher.sees(/Done\s*Omar Mossley\s*Tilly Finchley/);

  await wakeOn(8);
  tablet = await tablet.reload();
  const week = await (await teacher.reload()).page.locator("main").innerText();
  const inOrder = WORDS.toSorted((one, other) => week.indexOf(one) - week.indexOf(other));
  await teacher.press("Start the test");
  await tablet.hears(/Tap your name/);
  await sit(
    tablet,
    "Tilly",
    inOrder.map((word) => word.replace("key", "ky")),
  );
  await tablet.hears(/All your work has reached school/);
  await school.kill();
  await tablet.press("Next child");
  await sit(tablet, "Omar", inOrder);
  await tablet.hears(/Your work is waiting for a connection/);
  await teacher.sees(/The server cannot be reached/);
  await school.start();
  await tablet.press("Next child");
  await teacher.sees(/Done\s*Omar Mossley\s*Tilly Finchley/);
  await teacher.press("Finish the test");
  await tablet.hears(/Who is playing/);
  t.diagnostic(`the week: ${teacher.presses} presses`);
  assert.deepEqual(await marksAt(teacher), ["2", "", "1"]);
  assert.deepEqual(await marksAt(colleague), ["2", "", "1"]);
  assert.doesNotMatch(JSON.stringify(await tilly.kept()), /Omar|Rosalind|donky/);

  const kept = Buffer.concat([school.disk(), Buffer.from(school.log)]);
  const keys = [];
  for (const game of [await laptop.open(), tablet, tilly, omar]) {
    const [{ pass }] = JSON.parse((await game.kept())["connections.json"]).connections;
    keys.push(pass.key, pass.token.split(".")[1]);
  }
  const names = [...PUPILS.flatMap((name) => name.split(" ")), "Kingfishers", ...WORDS, "donky"];
  const secrets = [...names, ...keys, ...keys.map((key) => Buffer.from(key, "base64url"))];
  assert.deepEqual(
    secrets.filter((secret) => kept.includes(secret)),
    [],
  );
  assert.ok(kept.length > 50_000);
});

test("the desktop's desk and console join a class, and a cleared browser gets it all back", async (t) => {
  const [school, home] = [await schoolFor(t), scratch(t)];
  const teacher = await (await servedDesk(t, home, DESKTOP)).enrol(PUPILS.join("\n"));
  await (await teacher.keepList(WORDS.join("\n"), "Farm")).press("Set as a task", "Set the task");
  await school.connect(teacher);
  const staffLink = await (await teacher.press("Show the staff link")).link();
  const { context } = await deviceAt(school, t, LAPTOP);
  const other = new Teacher(await context.newPage(), school);
  await other.page.goto(staffLink);
  await (await other.settled()).press("Open the class here");
  await (await other.sees(/Everything here has reached/)).press("Tasks", "Farm", "Enter marks");

  await teacher.press("Markbook");
  await (await other.fill("Omar Mossley", "1")).press("Save the marks");
  await teacher.sees(/Omar Mossley\s*50%/);

  desktop(
    home,
    ["--console", "--player", "Tilly Finchley", "--spell", "--pack", "animals", "--seed", "3"],
    "\nlion\n",
  );
  await (
    await other.press("Pupils", "Tilly Finchley", "All play, list by list")
  ).sees(/Words played\s*1/);
});

test("a teacher's computer takes in a colleague's list with only the game open", async (t) => {
  const school = await schoolFor(t);
  const [one, other] = [await deviceAt(school, t, LAPTOP), await deviceAt(school, t, LAPTOP)];
  const teacher = await school.connect(await (await one.desk()).enrol(PUPILS.join("\n")));
  const colleague = new Teacher(await other.context.newPage(), school);
  await colleague.page.goto(await (await teacher.press("Show the staff link")).link());
  await (await colleague.settled()).press("Open the class here");
  await (await colleague.sees(/Everything here has reached/)).page.close();
  const game = await other.open();
  await teacher.keepList(WORDS.join("\n"), "Farm");
  await until("the list", async () => /donkey/.test(JSON.stringify(await game.kept())));
});

test("on a static host a class cannot be connected, and nothing is sent before one is", async (t) => {
  const { context, desk, open } = await device(t, LAPTOP);
  await context.clock.setFixedTime(MONDAY);
  const posts = [];
  context.on("request", (request) => request.method() === "GET" || posts.push(request.url()));
  await (await open()).playOut();
  const teacher = await (await plan(await desk())).press("School server");
  assert.deepEqual(posts, []);
  await (await teacher.fill("Joining code", "ACDE")).press("Connect");
  await teacher.sees(/There is no Falling Banana server at/);
  await teacher.press("This week", "Homework link");
});

test("on a phone, axe-core finds no fault on the server's pages, and 35 cards fit one sheet", async (t) => {
  const school = await schoolFor(t);
  const options = { ...PHONE, locale: "en-GB", bypassCSP: true };
  const { context, desk } = await deviceAt(school, t, options, withoutDialog);
  await context.clock.setFixedTime(MONDAY);
  const teacher = await desk();
  await school.connect(await plan(teacher));
  const faults = await faultsOf(teacher);
  for (const way of [
    ["School server", "Show the staff link", "Print the sheet"],
    ["School server", "Show the tablets' code"],
    ["School server", "Replace everything"],
    ["Start the test", "Finish the test"],
  ]) {
    await teacher.go();
    for (const name of way) faults.push(...(await faultsOf(await teacher.press(name))));
  }
  assert.deepEqual(faults, []);
  const more = Array.from({ length: 32 }, (_, at) => `Alexandra Smith${at}`);
  await (await teacher.enrol([...PUPILS, ...more].join("\n"))).press("Classes", "Pupil cards");
  const sheets = (await teacher.page.pdf({ format: "A4" }))
    .toString("latin1")
    .match(/\/Type \/Page\b/g);
  assert.deepEqual([await teacher.page.locator("svg.code").count(), sheets.length], [35, 1]);
});
