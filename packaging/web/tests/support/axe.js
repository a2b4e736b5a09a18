// Checks a page of the desk, on a device that bypasses its content security policy.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Returns what axe-core finds, and whether the page is wider than the screen. */
export async function faultsOf({ page }) {
  await page.evaluate(`window.axe || (0, eval)(${JSON.stringify(AXE)}); null`);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false });
    const isPaper = document.querySelector("nav.printing");
    const isWide =
      !isPaper && document.documentElement.scrollWidth > document.documentElement.clientWidth;
    return [
      ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...(isWide ? ["too wide"] : []),
    ];
  });
  return faults.map((fault) => `${page.url().split("#")[1]} ${fault}`);
}
