import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ANIMALS, DESKTOP, device } from "./support/player.js";
import { desktop, scratch } from "./support/programs.js";

test("players, history and settings are kept in the desktop's formats", async (t) => {
  const { open } = await device(t, DESKTOP);
  const player = await open(ANIMALS);
  await player.press("Sound", "Menu", "I am Guest", "New player", "a", "v", "a", "Done", "Back");
  await player.press(..."LION");
  await player.hears(/You win/);

  const [home, kept] = [scratch(t), await player.kept()];
  assert.deepEqual(Object.keys(kept), ["history.jsonl", "players.json", "settings.json"]);
  for (const [name, text] of Object.entries(kept)) writeFileSync(join(home, name), text);
  assert.match(desktop(home, ["stats", "--csv"]), /,Ava,animals,lion,true,4,0/);

  const later = await open();
  await later.hears(/^1 of 10 · Animals.*Hint: /);
  assert.ok((await later.names()).includes("Sound, off"));
});

test("a file is opened or dropped as it was saved, and kept", async (t) => {
  const { open } = await device(t, DESKTOP);
  const player = await open();
  await player.tap("Menu", "My lists");
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.tap("Open a file"),
  ]);
  const buffer = Buffer.from("\ufeffWord\tHint\r\ncafé\tA small restaurant\r\n", "utf16le");
  await chooser.setFiles({ name: "Semaine é.txt", mimeType: "text/plain", buffer });
  await player.hears(/^Check the list. 1 word/);
  await player.tap("Play");
  await player.hears(/^1 of 1 · Semaine é/);

  const drop = async (name, content) => {
    const dataTransfer = await player.page.evaluateHandle(
      ([name, content]) => {
        const data = new DataTransfer();
        data.items.add(
          new File([typeof content === "number" ? new Uint8Array(content) : content], name),
        );
        return data;
      },
      [name, content],
    );
    await player.page.dispatchEvent("canvas", "drop", { dataTransfer });
  };
  await drop("film.mp4", 65 << 20);
  await player.hears(/^film.mp4: it is larger than the limit of 64 MiB/);
  await drop("<img src=x>.txt", "ox\n1234");
  await player.hears(/1 word. 1 left out/);
  await player.press("Play");
  await player.hears(/^1 of 1 · -img src=x-/);

  const later = await open();
  await later.press("Menu", "My lists", "Semaine é", ..."CAFE");
  await later.hears(/"café". A small restaurant/);
});

test("two tabs lose no round", async (t) => {
  const { open } = await device(t, { viewport: { width: 480, height: 320 } });
  const tabs = [await open(ANIMALS), await open("#pack=food")];
  const words = (await Promise.all(tabs.map((tab) => tab.nextWords(6)))).flat();
  const lines = (await tabs[0].kept())["history.jsonl"].trim().split("\n");
  assert.deepEqual(lines.map((line) => JSON.parse(line).word).sort(), words.sort());
});

const REFUSALS = {
  "its storage is full": () => {
    for (let size = 1 << 23, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`${localStorage.length}.${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
  "it does not let this site keep anything": () => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get });
  },
};

for (const [cause, quirk] of Object.entries(REFUSALS)) {
  test(`where ${cause}, there is one notice and play goes on`, async (t) => {
    const player = await (await device(t, DESKTOP, quirk)).open();
    assert.doesNotMatch(await player.status(), /Cannot/);
    await player.paste("ox\nyak");
    await player.press("Play");
    await player.hears(new RegExp(`^Cannot save in this browser: ${cause}. You can play on.`));
    await player.nextWords(1);
    await player.playOut();
    assert.doesNotMatch(await player.status(), /Cannot/);
    await player.press("Menu", "Grown-ups", "Progress");
    await player.hears(/2 Rounds/);
    await player.reload();
    await player.hears(/The word was "(ox|yak)"/);
  });
}
