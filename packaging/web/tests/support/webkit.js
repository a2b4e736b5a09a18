// WebKitGTK's own browser, driven over WebDriver. It has Safari's engine, but it is no iPad.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { until } from "./player.js";
import { onPath } from "./programs.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const ENTER = "\uE007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class WebKit {
  #address = "";

  /** @param {import("node:test").TestContext} test */
  static async start(test) {
    const [browser, port] = [new WebKit(), await freePort()];
    const env = { ...process.env, LANGUAGE: "en" };
    const driver = spawn(onPath("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
    test.after(async () => {
      await browser.#ask("DELETE", "").catch(() => {});
      driver.kill();
    });
    browser.#address = `http://127.0.0.1:${port}`;
    await until("the driver", () => browser.#ask("GET", "/status").catch(() => false));
    const { sessionId } = await browser.#ask("POST", "/session", { capabilities: {} });
    browser.#address += `/session/${sessionId}`;
    return browser;
  }

  async #ask(method, path, body) {
    const response = await fetch(this.#address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** @param {Function} script It runs in the page. */
  run(script, ...args) {
    return this.#ask("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** @param {string} url */
  async open(url) {
    await this.#ask("POST", "/url", { url: "about:blank" });
    await this.#ask("POST", "/url", { url });
  }

  reload() {
    return this.#ask("POST", "/refresh", {});
  }

  /** @param {RegExp} pattern The desk's page, or else the game's status, is to match it. */
  async sees(pattern) {
    const read = () =>
      (document.querySelector("main#main") ?? document.querySelector("#status"))?.textContent;
    let text;
    await until(pattern.source, async () =>
      pattern.test((text = (await this.run(read)) ?? "")),
    ).catch(() => {
      throw new Error(`${pattern} is not in: ${text}`);
    });
  }

  /** @param {string[]} labels Each is the name of a button or a link, up to any comma. */
  async press(...labels) {
    const find = (label) =>
      !document.documentElement.hasAttribute("data-busy") &&
      [...document.querySelectorAll("button, a")].find(
        (it) => (it.getAttribute("aria-label") ?? it.textContent).split(",")[0].trim() === label,
      );
    for (const label of labels) {
      let found;
      await until(label, async () => (found = await this.run(find, label)));
      // A single letter is clicked by the pointer, and the rest as a screen reader would.
      if (label.length === 1) await this.#ask("POST", `/element/${found[ELEMENT]}/click`, {});
      else await this.run((it) => it.click(), found);
    }
  }

  /** @param {string} text */
  type(text) {
    const actions = [...text.replaceAll("\n", ENTER)].flatMap((value) =>
      ["keyDown", "keyUp"].map((type) => ({ type, value })),
    );
    return this.#ask("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }
}
