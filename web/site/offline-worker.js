// Keeps the page and its icons for use without a network. Each build has its own stamp, so a browser
// sees that this file has changed and fetches the new page. That opens at the next load: a page that
// is open has all it needs, and the games are not kept here.

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** Several sites can share one origin, and so one set of caches. */
const OURS = `codecrack ${scope.registration.scope} `;
const CACHE = `${OURS}{{stamp}}`;
const FILES = ["./", "manifest.webmanifest", "icon-192.png", "icon-512.png"];

async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await scope.skipWaiting();
}

async function forgetOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url);
  address.pathname = address.pathname.replace(/\/index\.html$/, "/");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreSearch: true });
  return kept ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(store()));
scope.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
