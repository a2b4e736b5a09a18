import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { Host, SITE, gzippedBytes, nextVersion } from "./support/host.js";
import { ANIMALS, DESKTOP, PHONE, Player, device, until } from "./support/player.js";
import { chromiumOptions, scratch } from "./support/programs.js";

/**
 * @param {Player} player
 * @param {RegExp} message
 */
const says = ({ page }, message) => page.getByRole("alert").getByText(message).waitFor();

test("all that a child's device may fetch is at most 3 MB gzipped, and so is the desk", (t) => {
  const isDesk = (path) => path.endsWith("desk.wasm");
  const isPdf = (path) => path.endsWith("pdf.wasm");
  const game = gzippedBytes((path) => !isDesk(path) && !isPdf(path));
  const [desk, pdf] = [isDesk, isPdf].map(gzippedBytes);
  t.diagnostic(`${game}, ${desk} and for a PDF ${pdf} bytes`);
  assert.ok(game <= 3_000_000 && desk <= 3_000_000, `${game} and ${desk} bytes`);
  assert.ok(pdf > 0 && pdf <= 1_500_000, `${pdf} bytes`);
});

test("a child's first round comes after at most 1.97 MB, gzipped", async (t) => {
  // The offline copy is made afterwards.
  const { host, open } = await device(t, { ...PHONE, serviceWorkers: "block" });
  host.compresses = true;
  assert.equal(await (await open(ANIMALS)).playOut(), "lion");
  t.diagnostic(`${host.sent} bytes`);
  assert.ok(host.sent > 0 && host.sent <= 1_970_000, `${host.sent} bytes`);
});

test("it plays from a host that does not know WebAssembly's type, with only WebGL 1", async (t) => {
  const { host, open } = await device(t, DESKTOP, () => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === "webgl2" ? null : getContext.call(this, kind, options);
    };
  });
  delete host.types[".wasm"];
  assert.equal(await (await open(ANIMALS)).playOut(), "lion");
  assert.ok(host.asked.every((path) => path.startsWith("/class/3b/")));
});

test("its policy lets it ask no other host", async (t) => {
  const [{ open }, other] = [await device(t, DESKTOP), await Host.start()];
  t.after(() => other.stop());
  const { page } = await open();
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  assert.match(policy, /^default-src 'none'(; [a-z-]+( '(self|none|wasm-unsafe-eval)')+)+$/);
  await assert.rejects(
    page.evaluate((address) => fetch(address, { mode: "no-cors" }), other.address),
  );
  assert.deepEqual(other.asked, []);
});

test("after one visit it plays offline, from a link or the home screen", async (t) => {
  const { host, context, open } = await device(t, PHONE);
  const first = await open();
  await first.keptForOffline();
  await (await context.newCDPSession(first.page)).send("Network.clearBrowserCache");
  await first.page.close();
  host.stop();
  for (const address of [ANIMALS, `index.html?from=mail${ANIMALS}`]) {
    assert.equal(await (await open(address)).playOut(), "lion");
  }
});

test("it can be added to the home screen", async (t) => {
  const host = await Host.start();
  const context = await chromium.launchPersistentContext(scratch(t), chromiumOptions());
  try {
    const { page } = await new Player(await context.newPage(), host, false).open();
    const session = await context.newCDPSession(page);
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
    assert.equal(
      JSON.parse((await session.send("Page.getAppManifest")).data).name,
      "Falling Banana",
    );
  } finally {
    await context.close();
    host.stop();
  }
});

test("on iOS an icon keeps the link, and one with storage of its own says so once", async (t) => {
  const safari = await device(t, PHONE, () => (navigator.standalone = false));
  const inSafari = await safari.open(ANIMALS);
  assert.equal(await inSafari.page.locator("link[rel=manifest]").count(), 0);
  assert.doesNotMatch(await inSafari.status(), /This icon/);

  const app = await device(t, PHONE, () => (navigator.standalone = true));
  const inApp = await app.open(new URL(inSafari.page.url()).hash);
  await inApp.hears(/This icon has its own lists and marks/);
  assert.equal(await inApp.playOut(), "lion");
  await inApp.saved();
  assert.doesNotMatch(await (await inApp.reload()).status(), /This icon/);
});

test("a new version runs at the next start, and the old one's files last as long as its tab", async (t) => {
  const { host, open } = await device(t, DESKTOP);
  const old = await open();
  await old.keptForOffline();
  await old.drop("a.txt", "cat");
  await old.button("Guess").waitFor();

  host.root = nextVersion(scratch(t));
  const version = ({ page }) => page.locator("script[type=module]").getAttribute("src");
  const player = await open();
  assert.equal(await version(player), "app-next/main.js");
  await player.keptForOffline("app-next");
  const cache = await old.page.context().newCDPSession(old.page);
  await cache.send("Network.clearBrowserCache");
  await old.page.keyboard.press("Escape");
  await old.drop("b.txt", "owl");
  await old.press("Guess");
  assert.equal(await old.playOut(), "owl");

  await Promise.all([old.page.close(), player.page.close()]);
  host.stop();
  const later = await open();
  assert.equal(await version(later), "app-next/main.js");
  await until("one version", () =>
    later.page.evaluate(async () => (await caches.keys()).length === 1),
  );
});

test("a failed download is told of, and Try again recovers", async (t) => {
  for (const failing of [/game.wasm/, /main.js/, /gl.js/]) {
    const { host, tab } = await device(t, DESKTOP);
    const player = await tab();
    host.failing = failing;
    await player.page.goto(host.address + ANIMALS);
    await says(player, /could not be downloaded/);
    host.failing = undefined;
    await Promise.all([player.page.waitForEvent("load"), player.tap("Try again")]);
    assert.equal(await (await player.started()).playOut(), "lion");
  }
});

test("a host that refuses .wasm, or answers with a page, is named as the cause", async (t) => {
  for (const status of [403, 404, 200]) {
    const { host, context, tab } = await device(t, DESKTOP);
    const refusal = { status, contentType: "text/html", body: "<h1>Not allowed</h1>" };
    await context.route(/game.wasm/, (route) => route.fulfill(refusal));
    const player = await tab();
    await player.page.goto(host.address);
    await says(player, /does not give out the game's .wasm file/);
  }
});

test("it plays in a frame, and names a sandbox that stops it", async (t) => {
  const { host, context, tab } = await device(t, DESKTOP);
  const frames = ["allow-scripts", "allow-scripts allow-same-origin"].map(
    (sandbox) => `<iframe src="${ANIMALS.replace("#", "./#")}" sandbox="${sandbox}"></iframe>`,
  );
  const school = { contentType: "text/html", body: frames.join("") };
  await context.route(/school.html/, (route) => route.fulfill(school));
  const { page } = await tab();
  await page.goto(`${host.address}school.html`);
  const [shut, open] = [0, 1].map((at) => page.locator("iframe").nth(at).contentFrame());
  await says({ page: shut }, /shut it in a sandbox/);
  await open.getByRole("button", { name: "Solve" }).waitFor();
});

test("a browser whose policy has no word for WebAssembly is told the version", async (t) => {
  const { host, context, tab } = await device(t, PHONE);
  await context.route(host.address, async (route) => {
    const page = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/html", body: page.replace("'wasm-unsafe-eval'", "") });
  });
  const player = await tab();
  await player.page.goto(host.address);
  await says(player, /needs version 16.4 or later/);
});

test("the bar fills as the game arrives", async (t) => {
  const { host, context, tab } = await device(t, PHONE);
  const { page } = await tab();
  const network = await context.newCDPSession(page);
  const slow = { offline: false, latency: 0, downloadThroughput: 2e6, uploadThroughput: -1 };
  await network.send("Network.enable");
  await network.send("Network.emulateNetworkConditions", slow);
  await page.goto(host.address, { waitUntil: "commit" });
  const share = () => page.locator("#progress").evaluate((bar) => bar.position);
  await until("a part", async () => Math.abs((await share()) - 0.5) < 0.45);
  await until("the whole", async () => (await share()) === 1);
});

test("a browser that lacks something says what", async (t) => {
  for (const [quirk, message] of [
    [() => (HTMLCanvasElement.prototype.getContext = () => null), /needs WebGL/],
    [() => delete window.WebAssembly, /WebAssembly turned off/],
    [
      () => (WebAssembly.compileStreaming = () => WebAssembly.compile(new Uint8Array([0]))),
      /too old/,
    ],
  ]) {
    const player = await (await device(t, PHONE, quirk)).tab();
    await player.page.goto(player.host.address);
    await says(player, message);
  }
  const { host, tab } = await device(t, { javaScriptEnabled: false });
  const { page } = await tab();
  await page.goto(host.address);
  assert.ok(await page.locator("noscript p").isVisible());
});

test("opened as a file, it says that it needs a server", async () => {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(SITE, "index.html")).href);
    await says({ page }, /from a web server/);
  } finally {
    await browser.close();
  }
});

test("a lost graphics context is told of, and the round comes back with it", async (t) => {
  const player = await (await device(t, DESKTOP)).open(ANIMALS);
  const { page } = player;
  await player.tap("L");
  const control = await page
    .locator("canvas")
    .evaluateHandle((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await control.evaluate((it) => it.loseContext());
  await says(player, /stopped the game's graphics/);
  await Promise.all([page.waitForEvent("load"), control.evaluate((it) => it.restoreContext())]);
  await (await player.started()).tap("I");
  await player.hears(/Word: l, i, blank/);
});
