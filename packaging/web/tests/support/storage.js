// What can go wrong with a browser's storage.

/** Chromium's own limit on the site's storage, in bytes. With none, the usual one is back. */
export async function limitStorage({ page, host }, quotaSize) {
  const session = await page.context().newCDPSession(page);
  const origin = new URL(host.address).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
}

/** Every commit then waits, as behind a slow disk, until this tab closes. */
export function occupyDatabase({ page }) {
  return page.evaluate(async () => {
    const opening = indexedDB.open("falling-banana");
    await new Promise((done) => (opening.onsuccess = done));
    const transaction = opening.result.transaction(["files", "history"], "readwrite");
    const goOn = () => (transaction.objectStore("files").count().onsuccess = goOn);
    goOn();
  });
}
