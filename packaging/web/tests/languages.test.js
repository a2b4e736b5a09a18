import assert from "node:assert/strict";
import { test } from "node:test";

import { ANIMALS, DESKTOP, PHONE, device } from "./support/player.js";

test("it speaks the browser's language, until the menu chooses another for good", async (t) => {
  const { open } = await device(t, { ...PHONE, locale: "es-MX" });
  const player = await open(ANIMALS);
  const language = () => player.page.locator("html").getAttribute("lang");
  await player.hears(/Plátanos: 4/);
  assert.equal(await language(), "es");

  await player.tap("Menú", "Idioma", "Deutsch", "Zurück");
  await player.reload();
  await player.hears(/Bananen: 4/);
  assert.equal(await language(), "de");
});

test("a game that cannot be downloaded says so in the browser's language alone", async (t) => {
  const { host, tab } = await device(t, { ...DESKTOP, locale: "fr-CA" });
  host.failing = /\.wasm$/;
  const { page } = await tab();
  await page.goto(host.address);
  await page.getByRole("button", { name: "Réessayer", exact: true }).waitFor();
  const said = await page.getByRole("alert").innerText();
  assert.match(said, /téléchargé/);
  assert.doesNotMatch(said, /downloaded/);
});
