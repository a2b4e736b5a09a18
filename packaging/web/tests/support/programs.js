// The browsers and the desktop game, as this machine has them.

import { execFileSync } from "node:child_process";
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

/** @param {string} picture The path of one that has a QR code in it. */
export function codeIn(picture) {
  const options = ["--quiet", "--raw", "--nodbus", picture];
  return execFileSync(onPath("zbarimg"), options, { encoding: "utf8" }).trim();
}
