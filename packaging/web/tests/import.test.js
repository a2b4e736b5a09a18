// An export or a file of results, which a second copy of the game takes in from a worker.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./support/host.js";
import { ANIMALS, DESKTOP, device } from "./support/player.js";
import { scratch } from "./support/programs.js";
import { limitStorage, occupyDatabase } from "./support/storage.js";

const EXPORT = join(REPOSITORY, "tests/export-v1.json");
const ADDED = /Added: 2 players, 1 round and 1 list/;
const WITHOUT_OFFLINE_COPY = { ...DESKTOP, serviceWorkers: "block" };

/** @param {import("./support/player.js").Player} teacher */
async function onClass(teacher) {
  await teacher.press("Menu", "Grown-ups", "Class");
  await teacher.saved();
  return teacher;
}

/** Runs `script` in each worker, before the worker's own. */
function tamper(context, script) {
  return context.route(/worker\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

test("an import that never ends or that crashes changes nothing, and play goes on", async (t) => {
  const { context, open } = await device(t, WITHOUT_OFFLINE_COPY);
  const teacher = await onClass(await open(ANIMALS));
  const before = await teacher.kept();
  await tamper(context, "WebAssembly.instantiate = () => { for (;;); }");
  await teacher.import(EXPORT);
  await teacher.hears(/Reading: export-v1.json/);
  await teacher.tap("Stop");
  await tamper(context, 'WebAssembly.instantiate = () => { throw new RangeError("Memory") }');
  await teacher.import(EXPORT);
  await teacher.hears(/^export-v1.json: the browser gave up reading it/);
  assert.deepEqual(await teacher.kept(), before);
  await teacher.press("Back", "Back", "Back");
  assert.equal(await teacher.playOut(), "lion");
});

test("Stop is too late once saving has begun, and the receipt then comes", async (t) => {
  const { context, open } = await device(t, WITHOUT_OFFLINE_COPY);
  const [other, teacher] = [await open(), await onClass(await open())];
  // The disk becomes busy after the worker has read it, and before it saves.
  await tamper(
    context,
    `const post = postMessage;
    postMessage = (parcel, options) => {
      post(parcel, options);
      if (parcel.message.type !== "saving") return;
      const request = new XMLHttpRequest();
      request.open("GET", "saving", false);
      request.send();
    }`,
  );
  const saving = new Promise((resolve) =>
    context.route(/saving$/, (route) =>
      resolve(occupyDatabase(other).then(() => route.fulfill({ body: "" }))),
    ),
  );
  await teacher.import(EXPORT);
  await saving;
  await teacher.tap("Stop");
  await teacher.hears(/^Class/);
  await other.page.close();
  await teacher.hears(ADDED);
});

test("a full browser imports nothing, and says so in the page's language", async (t) => {
  const teacher = await (await device(t, { ...DESKTOP, locale: "de" })).tab();
  await limitStorage(teacher, 1);
  await teacher.open();
  await teacher.press("Menü", "Erwachsene", "Klasse");
  await teacher.choose("Importieren", EXPORT);
  await teacher.hears(/ist voll. Nichts wurde übernommen/);
  assert.equal((await teacher.kept())["class.json"], undefined);
  await limitStorage(teacher);
  await teacher.choose("Importieren", EXPORT);
  await teacher.hears(/2 Spieler, 1 Runde und 1 Liste/);
});

test("another tab sees what was imported, and a file of links is taken in as it was saved", async (t) => {
  const { open } = await device(t, DESKTOP);
  const [other, teacher] = [await open(), await onClass(await open())];
  await teacher.import(EXPORT);
  await teacher.hears(ADDED);
  const link = readFileSync(join(REPOSITORY, "tests/release-2/results-link.txt"), "utf8");
  const mail = join(scratch(t), "mail.txt");
  writeFileSync(mail, `\ufeffHere it is:\r\n${link}`, "utf16le");
  await teacher.press("Back");
  await teacher.import(mail);
  await teacher.hears(/3 rounds were taken in, from Zoë/);
  await other.press("Menu", "I am Guest");
  await other.button("Eva").waitFor();
});

test("an export is imported offline, on a device that has never read a file", async (t) => {
  const [folder, { host, open }] = [scratch(t), await device(t, DESKTOP)];
  const teacher = await open(ANIMALS);
  await teacher.playOut();
  const own = await (await onClass(teacher)).download("Export", folder);
  await teacher.keptForOffline();
  await (
    await teacher.page.context().newCDPSession(teacher.page)
  ).send("Network.clearBrowserCache");
  host.stop();
  await teacher.import(own);
  await teacher.hears(/Everything in it was here already/);
});
