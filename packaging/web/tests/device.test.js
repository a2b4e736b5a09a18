// Check this device.

import assert from "node:assert/strict";
import { test } from "node:test";

import { faultsOf } from "./support/axe.js";
import { TABLET, device, deviceAt, until } from "./support/player.js";
import { scratch } from "./support/programs.js";
import { School } from "./support/school.js";
import { hasSaid, voices } from "./support/voices.js";

/** Returns the answer to each check, once all have come. */
async function answers(teacher) {
  await teacher.press("Try everything");
  const shown = () =>
    teacher.page
      .locator("[data-answer]:visible")
      .evaluateAll((all) =>
        all.map((it) => `${it.closest("section").dataset.check} ${it.dataset.answer}`),
      );
  await until("the answers", async () => !(await shown()).join().includes("waiting"));
  return shown();
}

test("a sound tablet on the school's server passes, and has said a word", async (t) => {
  const school = await new School(scratch(t)).start();
  t.after(() => school.kill());
  const quirks = `${voices("ios", [["Near", "en-GB"]], 0)}; if (isSecureContext) {
    navigator.storage.persist = async () => true;
    navigator.mediaDevices.getUserMedia = async () => new MediaStream(); }`;
  const { desk } = await deviceAt(school, t, { ...TABLET, bypassCSP: true }, quirks);
  const teacher = await (await desk()).press("Settings", "Check this device");
  const all = ["voice", "sound", "storage", "camera", "offline", "server"];
  assert.deepEqual(
    await answers(teacher),
    all.map((check) => `${check} works`),
  );
  await hasSaid(teacher, "Near 1: banana");
  assert.deepEqual(await faultsOf(teacher), []);
  await school.kill();
  assert.equal((await answers(teacher)).at(-1), "server fails");
});

test("each thing that a poor tablet lacks is named, with what to do", async (t) => {
  const poor = () => {
    if (!isSecureContext) return;
    delete window.AudioContext;
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException("", "NotAllowedError"));
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  };
  const { desk } = await device(t, { ...TABLET, serviceWorkers: "block" }, poor);
  const teacher = await desk("/settings/device");
  assert.deepEqual(await answers(teacher), [
    ...["voice none", "sound fails", "storage fails"],
    ...["camera refused", "offline fails", "server none"],
  ]);
  assert.match(await teacher.page.locator("main").innerText(), /Add one in the device's settings/);
});
