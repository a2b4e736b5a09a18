// The browsers and the desktop game, as this machine has them.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

import { REPOSITORY } from "./host.js";

/** @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(existsSync);
  if (!found) throw new Error(`Install ${names[0]}, or put it on PATH.`);
  return found;
}

/** @param {string[]} [more] */
export function chromiumOptions(more = []) {
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    ...more,
  ];
  return { executablePath: onPath("chromium", "chromium-browser", "google-chrome"), args };
}

/**
 * A folder that lasts as long as the test.
 * @param {import("node:test").TestContext} test
 */
export function scratch(test) {
  const folder = mkdtempSync(join(tmpdir(), "falling-banana-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/**
 * What the desktop game prints.
 * @param {string} home Its data folder.
 * @param {string[]} options
 */
export function desktop(home, options, input = "") {
  const env = { ...process.env, FALLING_BANANA_HOME: home };
  const command = ["run", "--quiet", "--", ...options];
  return execFileSync("cargo", command, { cwd: REPOSITORY, env, input, encoding: "utf8" });
}

/**
 * Runs the desktop's desk for as long as the test, and returns its address.
 * @param {import("node:test").TestContext} test
 * @param {string} home Its data folder.
 */
export async function serveDesk(test, home) {
  const env = { ...process.env, FALLING_BANANA_HOME: home };
  const desk = spawn("cargo", ["run", "--quiet", "--", "desk", "--no-open"], {
    cwd: REPOSITORY,
    env,
  });
  test.after(() => desk.kill());
  return String(await once(desk.stdout, "data")).trim();
}

/** @param {string} picture The path of one that has a QR code in it. */
export function codeIn(picture) {
  const options = ["--quiet", "--raw", "--nodbus", picture];
  return execFileSync(onPath("zbarimg"), options, { encoding: "utf8" }).trim();
}
