// An export or a file of results, which the desk takes in from its worker.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { film } from "./support/camera.js";
import { REPOSITORY } from "./support/host.js";
import { DESKTOP, device, until } from "./support/player.js";
import { desktop, scratch } from "./support/programs.js";
import { limitStorage, occupyDatabase } from "./support/storage.js";

const EXPORT = join(REPOSITORY, "tests/export-v1.json");
const ADDED = /Added: 2 pupils, 1 answer and 1 list/;
const CRASH =
  'WebAssembly.Memory.prototype.__defineGetter__("buffer", () => { throw new RangeError("Memory") })';
const WITHOUT_OFFLINE_COPY = { ...DESKTOP, serviceWorkers: "block" };

/** Runs `script` in the desk's worker, before the worker's own. */
function tamper(context, script) {
  return context.route(/store-worker\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${script};\n${await response.text()}` });
  });
}

/** The script runs when a file reaches the worker. */
const onFile = (script) =>
  `addEventListener("message", ({ data }) => { if (data.request?.file) { ${script} } })`;

test("an import that never ends can be stopped, and one that crashes says so", async (t) => {
  for (const [script, ending] of [
    ["for (;;);", (teacher) => teacher.press("Stop")],
    [
      CRASH,
      ({ page }) =>
        page
          .getByRole("alert")
          .getByText(/could not do that/)
          .waitFor(),
    ],
  ]) {
    const { context, desk } = await device(t, WITHOUT_OFFLINE_COPY);
    await tamper(context, onFile(script));
    const teacher = await desk("/settings");
    await (await teacher.attach(EXPORT)).click("Import");
    await ending(teacher);
    await (await teacher.press("Classes")).sees(/0 pupils/);
  }
});

test("a picture that crashes the worker does not stop the camera", async (t) => {
  const { context, desk } = await device(t, { ...WITHOUT_OFFLINE_COPY, permissions: ["camera"] });
  await tamper(context, onFile(CRASH));
  const teacher = await desk("/results");
  await film(context, [{ screen: await teacher.page.screenshot(), turn: 0, lean: 0, blur: 0 }]);
  let workers = 0;
  teacher.page.on("worker", () => workers++);
  await teacher.page.bringToFront();
  await teacher.click("Start the camera");
  await until("two new workers", () => workers >= 2);
  assert.ok(await teacher.page.locator("video").isVisible());
  assert.ok(await teacher.page.getByText(/No camera/).isHidden());
});

test("Stop is too late once saving has begun, and the receipt then comes", async (t) => {
  const { context, open, desk } = await device(t, WITHOUT_OFFLINE_COPY);
  const other = await open();
  await other.saved();
  // The disk becomes busy after the worker has read it, and before it saves.
  await tamper(
    context,
    `const post = postMessage;
    postMessage = (message, options) => {
      post(message, options);
      if (message.type !== "saving") return;
      const request = new XMLHttpRequest();
      request.open("GET", "saving", false);
      request.send();
    }`,
  );
  const teacher = await desk("/settings");
  await context.route(
    /saving$/,
    (route) => occupyDatabase(other).then(() => route.fulfill({ body: "" })),
    { times: 1 },
  );
  await (await teacher.attach(EXPORT)).click("Import");
  await teacher.page.getByRole("button", { name: "Stop", disabled: true }).waitFor();
  await other.page.close();
  await teacher.sees(ADDED);
});

test("a full browser imports nothing, and says so in the page's language", async (t) => {
  const teacher = await (await device(t, { ...DESKTOP, locale: "de" })).tab();
  await limitStorage(teacher, 1);
  await (await teacher.open()).press("Menü", "Erwachsene");
  const desk = await (await teacher.toDesk("Lehrerpult")).press("Einstellungen");
  await (await desk.attach(EXPORT)).press("Importieren");
  await desk.sees(/ist voll. Nichts wurde übernommen/);
  await limitStorage(teacher);
  await (await desk.attach(EXPORT)).press("Importieren");
  await desk.sees(/2 Kinder, 1 Antwort und 1 Liste/);
});

test("another tab sees what was imported, and a file of links is taken in as it was saved", async (t) => {
  const { open, desk } = await device(t, DESKTOP);
  const [other, teacher] = [await open(), await desk()];
  await (await teacher.import(EXPORT)).sees(ADDED);
  const link = readFileSync(join(REPOSITORY, "tests/release-2/results-link.txt"), "utf8");
  const mail = join(scratch(t), "mail.txt");
  writeFileSync(mail, `\ufeffHere it is:\r\n${link}`, "utf16le");
  await (await teacher.import(mail)).sees(/3 answers were taken in, from Zoë/);
  await other.press("Menu", "I am Guest");
  await other.button("Eva").waitFor();
});

test("a backup is downloaded when a test's marks have come in, and holds them", async (t) => {
  const [folder, { desk }] = [
    scratch(t),
    await device(t, DESKTOP, () => (window.showSaveFilePicker = undefined)),
  ];
  const teacher = await desk("/results");
  await teacher.attach(join(REPOSITORY, "tests/release-3/hand-in.txt"));
  await (await teacher.press("Take in")).sees(/3 answers were taken in/);
  const backup = await teacher.downloaded(() => teacher.press("This week"), folder);
  assert.match(desktop(folder, ["import", backup]), /3 answers/);
  await (await teacher.press("Settings")).sees(/Last exported on/);
  assert.equal(await teacher.page.locator("[data-backup-due], #backup-file:visible").count(), 0);
});

test("a file that she picks once holds a backup after every change, also on another day", async (t) => {
  // A file of the site's own stands in for one on her disk, which only a person can pick.
  const pick = () =>
    (window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("class.json", { create: true }));
  const { desk } = await device(t, DESKTOP, pick);
  const first = await desk("/settings");
  await (await first.press("Keep a backup in a file")).page.getByText("class.json").waitFor();
  await first.page.close();
  const teacher = await (await desk()).enrol("Tilly Finch");
  const backup = () =>
    teacher.page
      .evaluate(async () => (await (await window.showSaveFilePicker()).getFile()).text())
      .catch(() => "");
  await until("the backup", async () => (await backup()).includes("Tilly Finch"));
});
