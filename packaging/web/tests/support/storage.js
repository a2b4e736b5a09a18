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

/** As WebKit does: the connection is closed, and every new one fails until the page is reloaded. */
export function loseConnection({ page }) {
  return page.evaluate(() => {
    IDBDatabase.prototype.transaction = () => {
      throw new DOMException("The database connection is closing.", "InvalidStateError");
    };
    indexedDB.open = () => {
      const error = new DOMException("Connection to Indexed Database server lost.", "UnknownError");
      const request = { error };
      setTimeout(() => request.onerror());
      return request;
    };
  });
}

/** As a phone does, which may then end the tab without a `pagehide`. */
export function hide({ page }) {
  return page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
}

/** Fills the database and localStorage as they were once dumped. */
export function restore({ version, stores, localStorage: entries }) {
  const opening = indexedDB.open("falling-banana", version);
  opening.onupgradeneeded = () => {
    for (const [name, { autoIncrement, entries }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, { autoIncrement });
      for (const [key, text] of entries) store.put(new TextEncoder().encode(text), key);
    }
  };
  Object.assign(localStorage, entries);
  return new Promise((done) => (opening.onsuccess = () => done(opening.result.close())));
}
