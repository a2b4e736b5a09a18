// Someone at the desk, who knows it by its links, its buttons and its labels.

import assert from "node:assert/strict";
import { join } from "node:path";

export class Teacher {
  /** Each link, button or field that she uses is one press. */
  presses = 0;

  /**
   * @param {import("playwright-core").Page} page
   * @param {import("./host.js").Host} [host] The desktop's desk has none.
   */
  constructor(page, host) {
    this.page = page;
    this.host = host;
  }

  async go(address = "/") {
    // Only a new document is sure to have finished once it has loaded.
    await this.page.goto("about:blank");
    await this.page.goto(`${this.host.address}desk/#${address}`);
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.settled();
  }

  async settled() {
    await this.page.locator("html:not([data-busy]) main#main").waitFor();
    await this.page.waitForLoadState();
    return this;
  }

  /** The page's own come before the sidebar's. */
  async control(name) {
    const within = (part) =>
      part
        .getByRole("link", { name, exact: true })
        .or(part.getByRole("button", { name, exact: true }));
    const own = within(this.page.locator("main"));
    return ((await own.count()) > 0 ? own : within(this.page)).first();
  }

  /** @param {string[]} names */
  async press(...names) {
    for (const name of names) {
      await this.click(name);
      await this.settled();
    }
    return this;
  }

  /** It does not wait for what follows, which may be the game. */
  async click(name) {
    this.presses++;
    await (await this.control(name)).click();
  }

  field(label) {
    const around = this.page.locator("label", { has: this.page.getByText(label, { exact: true }) });
    return around
      .locator("input, select, textarea")
      .or(this.page.getByLabel(label, { exact: true }))
      .first();
  }

  /** In a list of options, it chooses the first that begins with the text. */
  async fill(label, text) {
    this.presses++;
    const field = this.field(label);
    const option = await field.evaluate(
      (it, text) => [...(it.options ?? [])].find((own) => own.text.startsWith(text))?.value,
      text,
    );
    await (option === undefined ? field.fill(text) : field.selectOption(option));
    return this;
  }

  /** @param {RegExp} pattern */
  async sees(pattern) {
    const main = this.page.locator("main");
    await main
      .filter({ hasText: pattern })
      .waitFor()
      .catch(async () => assert.match(await main.textContent(), pattern));
    return this;
  }

  /**
   * @param {() => Promise<unknown>} cause
   * @param {string} folder
   */
  async downloaded(cause, folder) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), cause()]);
    const path = join(folder, file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  download(name, folder) {
    return this.downloaded(() => this.press(name), folder);
  }

  async export(folder) {
    return (await this.press("Settings")).download("Export", folder);
  }

  /** @param {Parameters<import("playwright-core").Locator["setInputFiles"]>[0]} file */
  async attach(file) {
    await this.page.locator("input[type=file]").setInputFiles(file);
    return this;
  }

  async import(file) {
    await (await this.press("Settings")).attach(file);
    return this.press("Import");
  }

  async enrol(register) {
    await (await this.press("Classes", "Paste a register")).fill("Register", register);
    return this.press("Check the names", "Save the register");
  }

  /**
   * @param {string} words
   * @param {string} [name]
   */
  async keepList(words, name) {
    await (await this.press("Word lists", "Open a file, or paste")).fill("Words", words);
    await this.press("Check the list");
    if (name) await this.fill("Name of the list", name);
    return this.press("Save");
  }

  link() {
    return this.field("The link").inputValue();
  }

  /** Pastes it into the field that has the keyboard, as the clipboard does. */
  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+v");
  }
}
