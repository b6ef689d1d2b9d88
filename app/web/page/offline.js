// The service worker: it keeps one whole version of the page, for when the network has none.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = scope + location.search;
const VERSIONED = ["loader.js", "plafee.js", "plafee_bg.wasm"].map((name) => name + location.search);
const FILES = ["./", "page.js", "timers.js", "ticker.js", "icon-192.png", ...VERSIONED];
const HUB = ".well-known/plafee.json";

/** @returns {Promise<void>} */
async function store() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  // Only a hub has it.
  await cache.add(HUB).catch(() => {});
  await worker.skipWaiting();
}

/** @returns {Promise<unknown>} */
async function forgetOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(`${scope}?`) && name !== CACHE);
  return Promise.all(others.map((name) => caches.delete(name)));
}

/** A proxy whose hub is down answers, but with an error. @param {Request} request @returns {Promise<Response>} */
async function answer(request) {
  const fresh = await fetch(request).catch(() => Response.error());
  const hasFailed = fresh.type === "error" || fresh.status >= 500;
  return (hasFailed && (await caches.match(request, { cacheName: CACHE, ignoreVary: true }))) || fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetOtherVersions()));
worker.addEventListener("fetch", (event) => {
  const [address] = event.request.url.split("#");
  const isOurs = [...FILES, HUB].some((file) => new URL(file, scope).href === address);
  if (isOurs) event.respondWith(answer(event.request));
});
