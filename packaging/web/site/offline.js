// Keeps one whole version of the site. The page itself is asked for first, and a new one names a
// new folder, so a new version runs at the next start and never mixes with the old.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these in.
const VERSION = "@APP@";
const FILES = "@FILES@".split(" ");

/** Another copy of the game may be in another folder of the same host. */
const FAMILY = `falling-banana ${worker.registration.scope} `;
/** app/compiling.js adds these to it, on a device that needs them. */
const EXTRAS = "@EXTRAS@".split(" ");
const CACHE = FAMILY + VERSION;
const PAGES = ["", "desk/"].map((folder) => worker.registration.scope + folder);
const PATIENCE_MS = 3000;

/** A device that has read files, opened the desk or looked up words is to go on doing so offline in the new version. */
async function extrasInUse() {
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const kept = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return EXTRAS.filter((extra) => kept.flat().some(({ url }) => url.endsWith(`/${extra}`)));
}

async function keepAll() {
  const cache = await caches.open(CACHE);
  const files = [...FILES, ...(await extrasInUse()).map((extra) => `${VERSION}/${extra}`)];
  await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

/**
 * A tab that is open may be of an earlier version, and need its files. So those are dropped when a
 * page opens with no other beside it. A later version's may be there already, and come after these.
 * @param {string} opening The id of that page.
 */
async function dropEarlier(opening) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.some(({ id, url }) => id !== opening && url.startsWith(worker.registration.scope)))
    return;
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const earlier = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  await Promise.all(earlier.map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} folder
 */
async function newestPage(request, folder) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await caches.match(`${folder}index.html`, { cacheName: CACHE });
  if (!kept) return fresh;
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, tooSlow]).catch(() => undefined);
  // Some hosts redirect index.html, and a response that came that way cannot answer a navigation.
  return response && response.status < 400 ? response : new Response(kept.body, kept);
}

/** @param {string} address */
const isOfAVersion = (address) => address.startsWith(`${worker.registration.scope}app-`);

/** @param {Request} request */
async function keptFile(request) {
  const cacheName = isOfAVersion(request.url) ? undefined : CACHE;
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const folder = PAGES.find((own) => address === own || address === `${own}index.html`);
  if (folder) {
    event.respondWith(newestPage(event.request, folder));
    event.waitUntil(dropEarlier(event.resultingClientId));
  } else if (
    FILES.some((file) => address === worker.registration.scope + file) ||
    isOfAVersion(address)
  ) {
    event.respondWith(keptFile(event.request));
  }
});
