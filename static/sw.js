// Serves one whole release from its own cache, so that the app works offline and never mixes files.
// `scripts/finish-site.mjs` puts RELEASE above this text.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the app may be hosted on the same origin, with caches of its own.
const family = `tall-order:${worker.registration.scope}:`;
const cacheName = family + RELEASE.build;

/** Fails, and leaves the last release in place, unless every file is exactly this release's. */
async function install() {
  const requests = Object.entries(RELEASE.files).map(
    ([file, integrity]) => new Request(file, { integrity, cache: "no-cache" }),
  );
  await (await caches.open(cacheName)).addAll(requests);
}

async function activate() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {Promise<void> | undefined} */
let refilling;

/** Another site on the origin may have deleted the cache. If this fails, the next miss tries again. */
function refill() {
  refilling ??= install()
    .catch(() => undefined)
    .finally(() => {
      refilling = undefined;
    });
  return refilling;
}

/** @param {FetchEvent} event @param {string} file */
async function respond(event, file) {
  const cached = await caches.match(file, { cacheName, ignoreVary: true });
  if (!cached) event.waitUntil(refill());
  return cached ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.split(/[?#]/)[0]?.slice(worker.registration.scope.length);
  const file = !path || path === "index.html" ? "./" : path;
  if (event.request.url.startsWith(worker.registration.scope) && file in RELEASE.files) {
    event.respondWith(respond(event, file));
  }
});
