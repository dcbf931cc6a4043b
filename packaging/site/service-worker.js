// Keeps a copy of the site, so that it works offline. `packaging/web` fills in the two constants.
//
// Each version's scripts are in a folder of their own, so a page never mixes two versions.

const VERSION = "";
/** @type {string[]} */
const FILES = [];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host may serve several copies of the site, and they share its caches.
const PREFIX = `prism-st ${worker.registration.scope} `;
const CACHE = PREFIX + VERSION;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  // A page that is still open may start another worker from the version before this one.
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.replace(/\/index\.html$/, "/");
  const current = await caches.match(path, { cacheName: CACHE, ignoreVary: true });
  return current ?? (await caches.match(path, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(worker.registration.scope)) {
    event.respondWith(respond(event.request));
  }
});
