// What holds for every page of the desk, in the site and as the desktop serves it.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { faultsOf } from "./support/axe.js";
import { REPOSITORY, nextVersion } from "./support/host.js";
import { DESKTOP, PHONE, device, servedDesk, until } from "./support/player.js";
import { scratch } from "./support/programs.js";

const REGISTER = "Name\tGroup\nTilly Finch\tRed\nAva Thistlewood-Brook\tRed\nBen Hale\tBlue";
const FILES = /[?&]as=[12]/;

function countPrints() {
  window.prints = 0;
  window.print = () => window.prints++;
}

/** Her class has this week planned, and a release's tests with their slips. */
async function withClass(teacher) {
  await teacher.import(join(REPOSITORY, "tests/release-3/export.json"));
  await teacher.enrol(REGISTER);
  await teacher.press("Plan", "Plan a term");
  await teacher.fill("Red", "Stage 2, week 1:");
  await teacher.fill("Blue", "Stage 4, week 1:");
  return teacher.press("Fill in the term", "This week", "Test code");
}

/** Visits one page of each kind that a link leads to. */
async function faultsEverywhere(teacher, waiting) {
  const [kinds, faults] = [new Set(), []];
  for (let address; (address = waiting.shift());) {
    const kind = address.split("?")[0] + /[?&](print|as|play)=/.test(address);
    if (kinds.has(kind) || FILES.test(address)) continue;
    kinds.add(kind);
    await teacher.page.evaluate(
      (address) =>
        document.body
          .appendChild(Object.assign(document.createElement("a"), { href: `#${address}` }))
          .click(),
      address,
    );
    faults.push(...(await faultsOf(await teacher.settled())));
    const links = teacher.page.locator("a[href^='#/']");
    waiting.push(
      ...(await links.evaluateAll((all) => all.map((link) => link.getAttribute("href").slice(1)))),
    );
  }
  return { count: kinds.size, faults };
}

for (const [name, options] of Object.entries({
  "a laptop": DESKTOP,
  "a phone in German": { ...PHONE, locale: "de" },
})) {
  test(`on ${name}, axe-core finds no fault on any page, empty or full, and none is too wide`, async (t) => {
    const { context, desk } = await device(
      t,
      { ...options, locale: "en-GB", bypassCSP: true },
      countPrints,
    );
    await context.clock.setFixedTime("2027-01-08T09:00:00");
    const teacher = await desk();
    const speak = (locale) =>
      teacher.page.evaluate(
        (locale) =>
          Object.defineProperty(navigator, "languages", { value: [locale], configurable: true }) &&
          null,
        locale,
      );
    await speak(options.locale ?? "en-GB");
    const empty = await faultsEverywhere(teacher, [
      "/",
      "/spellings",
      "/classes/names",
      "/nowhere",
    ]);
    const code = new URL((await withClass(await teacher.go())).page.url()).hash.slice(1);
    await speak(options.locale ?? "en-GB");
    const full = await faultsEverywhere(teacher, [code, "/", "/markbook"]);
    t.diagnostic(`${empty.count} empty pages and ${full.count} full ones`);
    assert.deepEqual([...empty.faults, ...full.faults], []);
    assert.ok(empty.count >= 18 && full.count >= 33);
  });
}

for (const [place, open] of Object.entries({
  site: async (t) => (await device(t, DESKTOP, countPrints)).desk(),
  async desktop(t) {
    const teacher = await servedDesk(t, scratch(t), DESKTOP);
    await teacher.page.addInitScript(countPrints);
    await teacher.press("Settings", "Site address");
    await teacher.fill("Where is the game on the web?", "school.example/banana/");
    return teacher.press("Save");
  },
})) {
  test(`${place}: a page survives a reload and Back, Print opens the dialog, and cards fit one sheet`, async (t) => {
    const teacher = await open(t);
    const names = Array.from(
      { length: 35 },
      (_, at) => `Alexandra${String.fromCharCode(97 + (at % 26))} Smith${at}`,
    );
    await (await teacher.enrol(names.join("\n"))).press("Pupils");
    await (await teacher.fill("Find a pupil", "Smith3")).press("Apply");
    const found = () => teacher.page.locator("tbody tr").count();
    await teacher.reload();
    assert.equal(await found(), 6);

    await teacher.press("Print all");
    await until("the dialog", async () => (await teacher.page.evaluate(() => window.prints)) === 1);
    const sheets = async () =>
      (await teacher.page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)
        .length;
    assert.equal(await sheets(), 6);
    await teacher.click("Back");
    await until("the pupils", async () => (await found().catch(() => 0)) === 6);
    await teacher.press("Classes", "Pupil cards");
    assert.deepEqual([await teacher.page.locator("svg.code").count(), await sheets()], [35, 1]);
  });
}

test("a register is pasted and a term is planned by the keyboard alone", async (t) => {
  const teacher = await (await device(t, DESKTOP)).desk();
  const { keyboard } = teacher.page;
  const tabTo = async (target) => {
    for (let tabs = 0; !(await target.evaluate((it) => it === document.activeElement)); tabs++) {
      assert.ok(tabs < 60, "Tab does not reach it");
      await keyboard.press("Tab");
    }
  };
  const enter = async (...names) => {
    for (const name of names) {
      await tabTo(await teacher.control(name));
      await keyboard.press("Enter");
      await teacher.settled();
    }
  };
  await enter("Paste a register");
  await tabTo(teacher.field("Register"));
  await keyboard.type("Ava\nBen");
  await enter("Check the names", "Save the register", "Plan", "Plan a term");
  await tabTo(teacher.page.locator("select").last());
  await keyboard.press("ArrowDown");
  await enter("Fill in the term");
  await teacher.sees(/Stage 1, week 12/);
});

test("once it has been opened it works offline, also after the site has changed", async (t) => {
  const { host, context, open, desk } = await device(t, DESKTOP);
  const teacher = await (await desk()).enrol(REGISTER);
  await (await open()).keptForOffline();
  host.root = nextVersion(scratch(t));
  await (await open()).keptForOffline("app-next");
  await (await context.newCDPSession(teacher.page)).send("Network.clearBrowserCache");
  host.stop();
  await (await (await desk()).press("Pupils")).sees(/Tilly Finch/);
  assert.ok(host.asked.every((path) => !/pupil|classes/.test(path)));
});

test("a desk that cannot be downloaded says so, and Try again recovers", async (t) => {
  const { host, context } = await device(t, DESKTOP);
  const page = await context.newPage();
  host.failing = /desk.wasm/;
  await page.goto(`${host.address}desk/`);
  await page
    .getByRole("alert")
    .getByText(/desk could not be downloaded/)
    .waitFor();
  host.failing = undefined;
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByRole("heading", { name: "This week" }).waitFor();
});

test("a desk with a PIN is locked again for whoever comes back to it from the game", async (t) => {
  const teacher = await (await (await device(t, DESKTOP)).desk()).enrol(REGISTER);
  await (await teacher.press("Settings")).fill("PIN for this desk", "8642");
  await teacher.press("Set the PIN", "Pupils");
  await teacher.click("Back to the game");
  await teacher.page.locator("#stage").waitFor();
  await teacher.page.evaluate(
    () => void setTimeout(() => history.go(-1 - (history.state?.depth ?? 0)), 100),
  );
  await teacher.sees(/Unlock/);
  await (await teacher.fill("PIN for this desk", "8642")).press("Unlock");
  await teacher.sees(/Tilly Finch/);
});
