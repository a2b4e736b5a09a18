// Someone at a page, who knows it only by its buttons and its status.

import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

import { Host } from "./host.js";
import { chromiumOptions, serveDesk } from "./programs.js";
import { Teacher } from "./teacher.js";

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
export const DESKTOP = { viewport: { width: 1024, height: 640 } };
/** With this, the first word is lion, in every release. */
export const ANIMALS = "#pack=animals&seed=3";
const FIRST_QUESTION = /Where shall we start|empezamos|on commence|fangen wir an/;
/** Longer than a double-click, and than the guard against a late guess. */
export const UNHURRIED_MS = 650;

/** @type {import("playwright-core").Browser} */
let browser;
const film = mkdtempSync(join(tmpdir(), "falling-banana-camera-"));
/** What the camera shows, to a device that has been given leave to use it. */
export const CAMERA_FILE = join(film, "camera.y4m");
const camera = [
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${CAMERA_FILE}`,
];
before(async () => (browser = await chromium.launch(chromiumOptions(camera))));
after(async () => {
  await browser.close();
  rmSync(film, { recursive: true });
});

/**
 * @param {string} what
 * @param {() => unknown} isSo
 */
export async function until(what, isSo) {
  for (const deadline = Date.now() + 30_000; !(await isSo()); await sleep(25)) {
    assert.ok(Date.now() < deadline, `waited in vain for ${what}`);
  }
}

/**
 * A device that has not been to the site, with a static host of its own.
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {string | (() => void)} [quirk] Runs in each page before its own scripts.
 */
export async function device(test, options, quirk) {
  const host = await Host.start();
  test.after(() => host.stop());
  return deviceAt(host, test, options, quirk);
}

/**
 * The test fails if a page throws or asks another host.
 * @template {{ address: string }} H
 * @param {H} host
 * @param {import("node:test").TestContext} test
 * @param {import("playwright-core").BrowserContextOptions} options
 * @param {string | (() => void)} [quirk]
 */
export async function deviceAt(host, test, options, quirk) {
  const context = await browser.newContext(options);
  if (quirk) await context.addInitScript(quirk);
  /** @type {unknown[]} */
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on(
    "request",
    (request) =>
      [host.address, "blob:"].some((own) => request.url().startsWith(own)) ||
      faults.push(request.url()),
  );
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const tab = async () => new Player(await context.newPage(), host, Boolean(options.hasTouch));
  const open = async (fragment = "") => (await tab()).open(fragment);
  const desk = async (address = "/") => new Teacher(await context.newPage(), host).go(address);
  return { host, context, tab, open, desk };
}

export class Player {
  /** A letter that follows a button waits too, since a new screen takes no tap for a moment. */
  #isOnNewScreen = false;

  /**
   * @param {import("playwright-core").Page} page
   * @param {Host} host
   * @param {boolean} hasTouch
   */
  constructor(page, host, hasTouch) {
    this.page = page;
    this.host = host;
    this.hasTouch = hasTouch;
  }

  /** It passes over the question of a first start, as the browser's Back does. */
  async open(fragment = "") {
    await this.visit(fragment);
    if (FIRST_QUESTION.test(await this.status())) await this.page.keyboard.press("Escape");
    return this;
  }

  async visit(fragment = "") {
    await this.page.goto(this.host.address + fragment);
    return this.started();
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
    return this;
  }

  /** @param {string} label The button's name, up to any comma. */
  button(label) {
    return this.page.getByRole("button", { name: new RegExp(`^${label}(,|$)`) }).first();
  }

  names() {
    return this.page
      .locator("#buttons button")
      .evaluateAll((all) => all.map((each) => each.ariaLabel));
  }

  async status() {
    return (await this.page.getByRole("status").textContent()) ?? "";
  }

  /** @param {RegExp} pattern */
  async hears(pattern) {
    await until(pattern.source, async () => pattern.test(await this.status())).catch(async () =>
      assert.match(await this.status(), pattern),
    );
  }

  /**
   * With a finger or the mouse.
   * @param {string[]} labels
   */
  async tap(...labels) {
    for (const label of labels) {
      if (label.length > 1 || this.#isOnNewScreen) await sleep(UNHURRIED_MS);
      this.#isOnNewScreen = label.length > 1;
      await this.button(label)[this.hasTouch ? "tap" : "click"]();
    }
  }

  /**
   * As a screen reader does, with no pointer.
   * @param {string[]} labels
   */
  async press(...labels) {
    for (const label of labels) await this.button(label).evaluate((button) => button.click());
  }

  /** Goes on through any new treasures. */
  async openGifts() {
    while ((await this.names()).includes("Hooray!")) await this.press("Hooray!");
  }

  /** Guesses from A until the verdict, and returns the word. */
  async playOut() {
    await this.page.keyboard.type("abcdefghijklmnopqrstuvwxyz");
    await this.hears(/The word was/);
    return (await this.status()).split('"')[1];
  }

  /** @param {number} count */
  async nextWords(count) {
    const words = [];
    while (words.length < count) {
      words.push(await this.playOut());
      await this.page.keyboard.press("Enter");
    }
    return words;
  }

  /** @param {string} text */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Presses Copy link, on a device that may use the clipboard. */
  async copyLink() {
    await this.tap("Copy link");
    await this.hears(/^Copied/);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** From its names, as a grown-up. */
  async leaveTask() {
    await this.press("Leave the task");
    const [one, other] = (await this.status()).match(/\d+/g).map(Number);
    await this.page.getByRole("textbox").fill(String(one * other));
    await this.press("Done");
  }

  /** @param {string} version Waits until this version is kept and in charge. By default, any. */
  keptForOffline(version = "") {
    const isKept = async (version) => {
      const { installing, waiting } = (await navigator.serviceWorker.getRegistration()) ?? {};
      const isSettled = navigator.serviceWorker.controller !== null && !installing && !waiting;
      return isSettled && (await caches.keys()).some((name) => name.endsWith(version));
    };
    return until("the offline copy", () => this.page.evaluate(isKept, version));
  }

  /** Waits until the database has answered for every change. */
  async saved() {
    await this.page.locator("#stage:not([data-busy])").waitFor({ state: "attached" });
  }

  /** @returns {Promise<Record<string, string>>} The data folder, with the history as one file. */
  async kept() {
    await this.saved();
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => (request.onsuccess = () => done(request.result)));
      const database = await result(indexedDB.open("falling-banana"));
      const stores = database.transaction(["files", "history"]);
      const [files, history] = ["files", "history"].map((name) => stores.objectStore(name));
      const [paths, contents, pieces] = await Promise.all(
        [files.getAllKeys(), files.getAll(), history.getAll()].map(result),
      );
      database.close();
      const kept = paths.map((path, at) => [path, new TextDecoder().decode(contents[at])]);
      if (pieces.length > 0) kept.push(["history.jsonl", await new Blob(pieces).text()]);
      return Object.fromEntries(kept.sort());
    });
  }

  /** @param {string} label That of the button which leads to the desk, in this same tab. */
  async toDesk(label = "Teacher's desk") {
    await this.press(label);
    return new Teacher(this.page, this.host).settled();
  }

  /** @type {(name: string, content: string | number | number[]) => Promise<void>} A number is a size. */
  async drop(name, content) {
    const make = ([name, content]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([typeof content === "string" ? content : new Uint8Array(content)], name),
      );
      return data;
    };
    const dataTransfer = await this.page.evaluateHandle(make, [name, content]);
    await this.page.dispatchEvent("canvas", "drop", { dataTransfer });
  }
}

/**
 * The desktop's desk, over a data folder.
 * @param {import("node:test").TestContext} test
 * @param {string} home
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function servedDesk(test, home, options) {
  const [address, context] = [await serveDesk(test, home), await browser.newContext(options)];
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const teacher = new Teacher(await context.newPage());
  await teacher.page.goto(address);
  return teacher.settled();
}
