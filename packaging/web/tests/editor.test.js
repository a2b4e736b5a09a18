// The desk's editor, in the site and as the desktop serves it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { REPOSITORY } from "./support/host.js";
import { DESKTOP, PHONE, Player, device, servedDesk } from "./support/player.js";
import { scratch } from "./support/programs.js";

const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

const rows = ({ page }) =>
  page
    .locator("table.editor tbody tr")
    .evaluateAll((all) =>
      all
        .map((row) =>
          [...row.querySelectorAll("input:not([type])")].map(({ value }) => value).join("="),
        )
        .filter((row) => row !== "="),
    );

for (const [place, open] of Object.entries({
  site: async (t) => (await device(t, WITH_CLIPBOARD)).desk(),
  desktop: (t) => servedDesk(t, scratch(t), WITH_CLIPBOARD),
})) {
  test(`${place}: words are typed, a column of hints is pasted, and a reload loses neither`, async (t) => {
    const teacher = await open(t);
    const { keyboard } = teacher.page;
    await teacher.press("Word lists", "Type a list");
    await teacher.field("Word 1").focus();
    await keyboard.type("becuase\nmistake\n");
    await teacher.paste("hen, yak, owl, ant, bee, cow, dog, elk, fox, gnu");
    await teacher.field("Hint 3").focus();
    await teacher.paste("It clucks, and lays\r\n\r\nIt hoots\r\n");
    await teacher.press("Remove row 2");
    await teacher.sees(/Kept as a draft/);
    const rest = ["ant=", "bee=", "cow=", "dog=", "elk=", "fox=", "gnu="];
    assert.deepEqual(await rows(await teacher.reload()), [
      "becuase=",
      "hen=It clucks, and lays",
      "yak=",
      "owl=It hoots",
      ...rest,
    ]);

    await (
      await teacher.press("Save")
    ).sees(/"becuase" is not in the dictionary. Is it "because"\?/);
    await teacher.fill("Word 1", "because");
    await teacher.fill("Name of the list", "Week 1");
    await teacher.press("Save", "Delete");
    await (await teacher.reload()).press("Bin", "Bring back");
    await teacher.sees(/Week 1.*because, hen, yak/);
    assert.doesNotMatch(await teacher.page.locator("main").textContent(), /Not saved/);
  });

  test(`${place}: workbooks, documents and packed files are read, whether chosen or dropped`, async (t) => {
    const teacher = await open(t);
    for (const name of [
      "table.docx",
      "table.odt",
      "packed.kvtml.gz",
      "sheets.ods",
      "sheets.xlsx",
    ]) {
      await teacher.press("Word lists", "Open a file, or paste");
      await teacher.attach(join(REPOSITORY, "tests/harder-lists", name));
      assert.ok((await rows(await teacher.press("Check the list"))).includes("owl=It hoots"), name);
    }
    await teacher.press("Word lists", "Open a file, or paste");
    const dataTransfer = await teacher.page.evaluateHandle(
      (bytes) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "sheets.xls"));
        return data;
      },
      [...readFileSync(join(REPOSITORY, "tests/harder-lists/sheets.xls"))],
    );
    await teacher.page.dispatchEvent("main", "drop", { dataTransfer });
    await teacher.sees(/5 words/);
  });

  test(`${place}: a term's PDF is laid out, corrected by pointing, and made into lists`, async (t) => {
    const teacher = await open(t);
    const { page } = teacher;
    const opened = async (name) => {
      await teacher.press("Word lists", "Open a file, or paste");
      await teacher.attach(join(REPOSITORY, "tests/office-lists", name));
      return teacher.press("Check the list");
    };
    const fetched = () =>
      page.evaluate(() =>
        performance.getEntriesByType("resource").some(({ name }) => name.endsWith("pdf.wasm")),
      );
    await (await opened("slide-a-week.pptx")).sees(/Make the ticked lists/);
    assert.equal(await teacher.page.locator("input[name=part]:checked").count(), 6);
    assert.equal(await fetched(), false);
    await (await opened("scanned.pdf")).sees(/its pages are pictures/);
    assert.equal(await fetched(), place === "site");

    await opened("weeks-with-rules.pdf");
    assert.equal(await page.locator(".sheets .is-rule").count(), 6);
    await page.getByRole("radio", { name: "Leave out" }).check();
    await teacher.press("Silent k at the start");
    await page.locator(".sheets .is-out:focus").waitFor();
    assert.equal(await page.locator(".sheets .is-rule").count(), 0);
    await (
      await teacher.press("Undo", "Make the ticked lists")
    ).sees(/6 lists were made.*knee, knock/);
  });
}

test("a parent's My spellings is one box, which leads straight to Learn", async (t) => {
  const child = await (await (await device(t, PHONE)).tab()).visit();
  const parent = await child.toDesk("My spellings");
  await parent.page.getByRole("textbox").fill("said, again\nfriend");
  await parent.click("Learn");
  await parent.page.waitForURL(/#here-learn/);
  const game = await new Player(parent.page, parent.host, true).started();
  await game.hears(/Meet the words/);
  await game.button("friend").waitFor();
});
