import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { ANIMALS, DESKTOP, PHONE, device, until } from "./support/player.js";

/** Runs in the page. */
function countFrames() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.clears = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.clears += 1;
    clear.call(this, mask);
  };
}

/** @param {import("playwright-core").Page} page */
const canvasSize = (page) =>
  page.locator("canvas").evaluate(({ width, height }) => [width, height]);

test("on a phone, one tap is one guess on a large key, and nothing zooms or scrolls", async (t) => {
  const player = await (await device(t, PHONE)).open(ANIMALS);
  const { page } = player;
  const key = await player.button("Z").boundingBox();
  assert.ok(key.width >= 44 && key.height >= 44);
  await player.tap("Z", "Z", "Q");
  await player.hears(/Bananas: 2/);

  const session = await page.context().newCDPSession(page);
  const at = { x: 180, y: 200, gestureSourceType: "touch" };
  await session.send("Input.synthesizeTapGesture", { ...at, tapCount: 2 });
  await session.send("Input.synthesizePinchGesture", { ...at, scaleFactor: 2 });
  await session.send("Input.synthesizeScrollGesture", { ...at, yDistance: -150 });
  const view = () => [
    visualViewport.scale,
    visualViewport.pageTop,
    document.documentElement.scrollHeight,
  ];
  assert.deepEqual(await page.evaluate(view), [1, 0, 640]);

  await player.tap("L", "I", "O", "N");
  await player.hears(/You win!/);
  assert.equal(JSON.parse((await player.kept())["history.jsonl"]).letters, "zqlion");
});

test("a touch screen of the classic shape gets large keys, and a mouse the classic ones", async (t) => {
  for (const [hasTouch, isLarge] of [
    [true, true],
    [false, false],
  ]) {
    const player = await (
      await device(t, { viewport: { width: 1000, height: 450 }, hasTouch })
    ).open();
    assert.equal((await player.button("A").boundingBox()).height >= 44, isLarge);
  }
});

test("a word's picture is fetched when it is first shown, and is there offline", async (t) => {
  const { host, context, open } = await device(t, { ...DESKTOP, serviceWorkers: "block" });
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await context.route(/pictures\//, (route) => isLetThrough.then(() => route.continue()));
  const spelling = "#pack=three-letters&seed=1&spell";
  const pictureOf = async (player) => {
    await player.hears(/Word: c, a, p/);
    return player.page.screenshot();
  };
  const child = await open(spelling);
  const without = await pictureOf(child);
  letThrough();
  await until("the picture", async () => !without.equals(await pictureOf(child)));
  assert.equal(host.asked.filter((path) => path.includes("/pictures/")).length, 1);
  const whole = await pictureOf(child);

  const home = await device(t, DESKTOP);
  const first = await home.open();
  await first.keptForOffline();
  await first.page.close();
  home.host.stop();
  const later = await home.open(spelling);
  await until("the same screen", async () => whole.equals(await pictureOf(later)));
});

test("the canvas fills the page with the screen's own pixels, and is opaque", async (t) => {
  for (const [deviceScaleFactor, size] of [
    [1, [400, 640]],
    [1.25, [500, 800]],
    [3, [1200, 1920]],
  ]) {
    const options = { ...PHONE, viewport: { width: 400, height: 640 }, deviceScaleFactor };
    const { page } = await (await device(t, options)).open();
    await until(`${size}`, async () => `${await canvasSize(page)}` === `${size}`);
    const canvas = page.locator("canvas");
    assert.deepEqual(await canvas.boundingBox(), { x: 0, y: 0, width: 400, height: 640 });
    assert.equal(
      await canvas.evaluate((it) => it.getContext("webgl2").getContextAttributes().alpha),
      false,
    );
  }
});

test("every button keeps clear of a notch", async (t) => {
  const player = await (await device(t, PHONE)).open(ANIMALS);
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 40, bottom: 30 } });
  await until("the menu to move", async () => (await player.button("Menu").boundingBox()).y >= 40);
  const last = await player.button("Z").boundingBox();
  assert.ok(last.y + last.height <= 610);
  await player.tap("L");
  await player.hears(/Word: l, blank/);
});

test("turning the phone keeps the round, and so does a reload", async (t) => {
  const player = await (await device(t, PHONE)).open();
  await player.tap("Menu", "Packs", "Level 3", "Food", "Hint", "E");
  await player.hears(/^(Yes|No)/);
  const [status, names] = [await player.status(), await player.names()];
  await player.page.setViewportSize({ width: 640, height: 360 });
  await until("the new shape", async () => (await canvasSize(player.page))[0] === 1280);
  assert.equal(await player.status(), status);
  await player.reload();
  assert.deepEqual([await player.status(), await player.names()], [status, names]);

  const word = await player.playOut();
  await player.reload();
  await player.hears(new RegExp(word));
  await player.tap("Next word");
  await player.hears(/^2 of 10 · Food/);
  assert.equal((await player.kept())["history.jsonl"].trim().split("\n").length, 1);
});

test("the mouse and the keyboard play, and shortcuts are left to the browser", async (t) => {
  const player = await (await device(t, DESKTOP)).open(ANIMALS);
  const { page } = player;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => event.defaultPrevented && window.taken.push(event.key));
  });
  for (const keys of ["Control+z", "Meta+z", "Alt+z", "Control+Equal", "F5", "F11", "F12", "Tab"]) {
    await page.keyboard.press(keys);
  }
  assert.deepEqual(await page.evaluate(() => window.taken), []);
  assert.equal(await focused(), "Menu");

  await player.tap("L");
  await page.keyboard.type("I");
  for (const key of ["ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  assert.equal(await focused(), "N");
  for (const key of ["Space", "Tab", "Enter"]) await page.keyboard.press(key);
  await player.hears(/You win!.*Bananas: 4/);
  await page.keyboard.press("Enter");
  await player.hears(/^Animals. Word: blank/);
  await page.keyboard.press("Escape");
  assert.equal(await focused(), "I am Guest");
});

test("text is entered in a real field, by composition, paste and the keys on the screen", async (t) => {
  const { context, open } = await device(t, DESKTOP);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const player = await open();
  const { page } = player;
  await player.tap("Menu", "I am Guest", "New player");
  await page.keyboard.type("Zo");
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "¨", selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "ë" });
  await page.evaluate(() => navigator.clipboard.writeText(" <b>"));
  await page.keyboard.press("Control+v");
  await player.tap("x");
  assert.equal(
    await page.getByRole("textbox", { name: "What is your name?" }).inputValue(),
    "Zoë <b>x",
  );
  await page.keyboard.press("Enter");
  await player.button("I am Zoë <b>x").waitFor();
  assert.equal(await page.locator("b, input").count(), 0);
});

test("sound starts with the first tap, and can be turned off", async (t) => {
  const { open } = await device(t, PHONE, () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
      this.onended = () => (window.hasSounded = true);
      start.call(this);
    };
  });
  const player = await open(ANIMALS);
  await player.tap("L");
  await until("the sound to end", () => player.page.evaluate(() => window.hasSounded));
  await player.tap("Sound", "I");
  await player.hears(/l, i,/);
  const peaks = await player.page.evaluate(() => window.sounds);
  assert.ok(peaks.length === 1 && peaks[0] > 0.2 && peaks[0] < 0.8, `${peaks}`);
});

test("the menu's button fills the screen, and follows the browser out again", async (t) => {
  const player = await (await device(t, DESKTOP)).open();
  await player.tap("Menu", "Full screen");
  await until("full screen", () => player.page.evaluate(() => document.fullscreenElement !== null));
  await player.button("Small window").waitFor();
  await player.page.evaluate(() => document.exitFullscreen());
  await player.button("Full screen").waitFor();
});

test("no frame is drawn while it waits", async (t) => {
  const player = await (await device(t, DESKTOP, countFrames)).open(ANIMALS);
  const clears = () => player.page.evaluate(() => window.clears);
  const comesToRest = () =>
    until("stillness", async () => {
      const before = await clears();
      await sleep(1500);
      return before === (await clears());
    });
  await player.page.mouse.move(400, 150);
  await comesToRest();
  const atRest = await clears();
  await player.page.mouse.move(500, 100, { steps: 10 });
  await sleep(1000);
  assert.equal(await clears(), atRest);
  await player.page.keyboard.type("zlion");
  await comesToRest();
  assert.ok((await clears()) > atRest);
});
