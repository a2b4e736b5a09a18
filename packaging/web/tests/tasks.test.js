import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { film } from "./support/camera.js";
import { DESKTOP, PHONE, Player, TABLET, device, until } from "./support/player.js";
import { codeIn, desktop, scratch } from "./support/programs.js";
import { voices } from "./support/voices.js";

const GROUPS = {
  Maple: ["Tilly Finch", "Omar Moss"],
  Oak: ["Ivy Reed", "Zoë Khan"],
  Willow: ["Ben Roy", "Cy Lam", "Dot Oak"],
};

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

/** @param {import("./support/teacher.js").Teacher} teacher */
const liveCameras = (teacher) =>
  teacher.page.evaluate(() => globalThis.streams.filter((stream) => stream.active).length);

/** She has three groups, and it is Monday 4 January. */
async function teacherOfClass(t) {
  const own = await device(
    t,
    { ...DESKTOP, viewport: { width: 1280, height: 900 }, locale: "en-GB" },
    watchCamera,
  );
  await own.context.grantPermissions(["clipboard-read", "clipboard-write", "camera"]);
  const setDay = (day) => own.context.clock.setFixedTime(`2027-01-0${day}T09:00:00`);
  await setDay(4);
  const teacher = await own.desk();
  await teacher.press("Paste a register");
  await teacher.fill(
    "Register",
    [
      "Name\tGroup",
      ...Object.entries(GROUPS).flatMap(([group, names]) =>
        names.map((name) => `${name}\t${group}`),
      ),
    ].join("\n"),
  );
  await teacher.press("Check the names", "Save the register");
  return { ...own, teacher, setDay };
}

/** The words of the group's test, in order. */
async function wordsOf({ page }, group) {
  const card = page.locator("section", { has: page.getByRole("heading", { name: group }) });
  return (await card.locator("p.quiet").first().textContent()).split(", ");
}

/** Each child gets wrong as many words as have gone before them. Returns a picture of each code. */
async function sitTests(t, hash, sitters) {
  const { open } = await device(t, TABLET);
  let tablet = await open(hash);
  for (const [slips, [name, words]] of sitters.entries()) {
    await tablet.press(name, "Yes");
    for (const [at, word] of words.entries()) {
      if (name === "Omar" && at === 4) {
        await tablet.saved();
        await tablet.page.close();
        tablet = await open();
        await tablet.press(name, "Yes");
      }
      await tablet.hears(new RegExp(`Your teacher will say word ${at + 1}\\.`));
      await tablet.page.keyboard.type(`${at < slips ? word.slice(1) : word}\n`);
    }
    await tablet.press("My marks", "Next child");
  }
  await tablet.press("Hand in");
  const screens = [await tablet.page.screenshot()];
  while (
    (await tablet.names()).some(
      (name) =>
        name.startsWith(`Code ${screens.length} of`) && !name.endsWith(` of ${screens.length}`),
    )
  ) {
    await tablet.press(`Code ${screens.length} of \\d`);
    await tablet.page.evaluate(() => new Promise(requestAnimationFrame));
    screens.push(await tablet.page.screenshot());
  }
  return screens;
}

test("a term is planned in at most 30 presses, and a week takes under 15 besides the scans", async (t) => {
  const folder = scratch(t);
  const { context, host, teacher, setDay } = await teacherOfClass(t);
  await teacher.press("Plan", "Plan a term");
  await teacher.fill("First day", "2027-01-04");
  await teacher.fill("Last day", "2027-03-26");
  await teacher.fill("Holiday 1, from", "2027-02-15");
  await teacher.fill("Holiday 1, to", "2027-02-19");
  for (const [at, group] of Object.keys(GROUPS).entries())
    await teacher.fill(group, `Stage ${at + 3}, week 13:`);
  await teacher.press("Fill in the term");
  assert.equal(await teacher.page.locator("td a", { hasText: /^Stage/ }).count(), 3 * 11);
  const cards = await (
    await teacher.press("Classes", "Pupil cards")
  ).page
    .locator("svg.code")
    .all();
  t.diagnostic(`the register, the term and the cards: ${teacher.presses} presses`);
  assert.ok(teacher.presses <= 30);
  await teacher.page.evaluate(() => (document.body.style.zoom = "2"));
  await cards.at(-1).screenshot({ path: join(folder, "card.png") });

  await teacher.go();
  teacher.presses = 0;
  const [maple, oak, willow] = await Promise.all(
    Object.keys(GROUPS).map((group) => wordsOf(teacher, group)),
  );
  await teacher.press("Homework link", "Copy link");
  const homework = await teacher.page.evaluate(() => navigator.clipboard.readText());
  const home = await device(
    t,
    { ...PHONE, permissions: ["clipboard-read", "clipboard-write"] },
    voices("chrome", [["Near", "en-GB"]]),
  );
  await (await home.open(new URL(codeIn(join(folder, "card.png"))).hash)).saved();
  const child = await home.open(new URL(homework).hash);
  await child.press("Zoë", "Yes");
  while ((await child.names()).includes("More words")) await child.press("More words");
  await child.press("I am ready", "Skip");
  await until("the word", () => child.page.evaluate(() => /: \w+\./.test(window.said.at(-1))));
  const [, word] = /: (\w+)\./.exec(await child.page.evaluate(() => window.said.at(-1)));
  await child.page.keyboard.type(`${word}\n`);
  await child.hears(/^Well built/);
  await child.press("Menu", "Stop for now", "Hand in");
  const handedIn = await child.copyLink();

  await setDay(8);
  await teacher.page.bringToFront();
  await teacher.press("This week", "Paste results");
  teacher.presses++;
  await teacher.paste(handedIn);
  await (await teacher.press("Take in")).sees(/from Zoë Khan/);
  await teacher.press("This week", "Test code");
  await teacher.page.screenshot({ path: join(folder, "test.png") });
  const { hash } = new URL(codeIn(join(folder, "test.png")));
  const screens = [
    ...(await sitTests(t, hash, [
      ["Tilly", maple],
      ["Omar", maple],
      ["Ivy", oak],
      ["Zoë", oak],
    ])),
    ...(await sitTests(t, hash, [
      ["Ben", willow],
      ["Cy", willow],
    ])),
  ];
  const tilts = [
    { turn: 12, lean: 18, blur: 1.1 },
    { turn: -25, lean: -25, blur: 1.5 },
  ];
  await film(
    context,
    screens.map((screen, at) => ({ screen, ...tilts[at % 2] })),
  );
  await teacher.page.bringToFront();
  const asked = host.asked.length;
  await (
    await teacher.press("Scan")
  ).sees(/Test.*2 of 2.*Test.*2 of 2.*Test.*2 of 3\s*Not yet\s*Dot Oak/);
  assert.equal(await liveCameras(teacher), 1);
  const backup = await teacher.downloaded(() => teacher.press("This week"), folder);
  await until("the camera to stop", async () => (await liveCameras(teacher)) === 0);
  assert.equal(host.asked.length, asked);
  await teacher.press("Markbook");
  t.diagnostic(`the week: ${teacher.presses} presses and ${screens.length} scans`);
  assert.ok(teacher.presses < 15);

  const marks = readFileSync(await teacher.download("CSV", folder), "utf8");
  assert.deepEqual(marks.trim().split("\n").slice(1), [
    ...[
      "Ben Roy,Roy,Willow,10",
      "Cy Lam,Lam,Willow,9",
      "Dot Oak,Oak,Willow,",
      "Ivy Reed,Reed,Oak,8",
    ],
    ...["Omar Moss,Moss,Maple,9", "Tilly Finch,Finch,Maple,10", "Zoë Khan,Khan,Oak,7"],
  ]);
  const workbook = await teacher.download("Excel", folder);
  assert.match(desktop(folder, ["check", "--json", workbook, "--word-column", "1"]), /Tilly Finch/);
  desktop(folder, ["import", backup]);
  assert.match(desktop(folder, ["report", "--player", "Ivy Reed"]), /8\/10/);
});

test("homework comes back as a link, its name is asked about, and no camera is needed", async (t) => {
  const { context, teacher } = await teacherOfClass(t);
  await (await teacher.keepList("rhythm\nseparate")).press("Set as a task");
  await teacher.fill("Activity", "Spell");
  await teacher.fill("Where", "At home");
  const link = await (await teacher.press("Set the task", "Code and link")).link();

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
  await (
    await teacher.press("Scan")
  ).page
    .getByRole("alert")
    .getByText(/No camera could be opened/)
    .waitFor();
  await teacher.page
    .getByRole("textbox")
    .first()
    .fill(results.replace("#results=", "%2523results%253D"));
  await (await teacher.press("Take in", "Check names")).sees(/Is Zoe Zoë Khan\?/);
  await (await teacher.press("Zoë Khan", "This week")).sees(/Begun\s*Zoë Khan/);
});

test("a paper test is entered by the keyboard alone, and its words are said by the game", async (t) => {
  const { teacher } = await teacherOfClass(t);
  await (
    await teacher.keepList("rhythm\nseparate\nnecessary")
  ).press("Set as a task", "Set the task", "Enter marks");
  await teacher.page.keyboard.type("0\n1\n\n1 3\n0\n0\n1 2 3\n");
  await teacher.sees(/Saved/);
  assert.deepEqual(await teacher.page.locator("td.mark").allTextContents(), [
    "3",
    "2",
    "1",
    "3",
    "3",
    "0",
  ]);

  await teacher.press("Tasks", "List 4 Jan 2027");
  await teacher.click("Say the words");
  await teacher.page.waitForURL(/#here-dictation/);
  const projector = await new Player(teacher.page, teacher.host, false).started();
  await projector.press("Show the word");
  await projector.hears(/1 of 3.*(rhythm|separate|necessary)/);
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
