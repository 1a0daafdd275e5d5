// Keeps a copy of the page for use offline. The build puts this release's BUILD and FILES before it.
//
// The page itself comes from the network when it can, so an update shows at the next load. The copy
// is replaced only by another that is complete.

// One site may have this page in several folders.
const PREFIX = `ninefold ${registration.scope} `;
const CACHE = PREFIX + BUILD;
/** On a slower connection, the copy opens. */
const PATIENCE_MS = 3000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // An open page has loaded all that it needs, so it does not miss the old copy.
  await skipWaiting();
}

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

const copyOf = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true });

async function page(request) {
  const fresh = fetch(request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, patience]).catch(() => undefined);
  return response?.ok ? response : ((await copyOf("./")) ?? fresh);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOldCopies()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  if (address === registration.scope) event.respondWith(page(request));
  else if (FILES.some((file) => address === new URL(file, registration.scope).href)) {
    event.respondWith(copyOf(address).then((copy) => copy ?? fetch(request)));
  }
});
