// Keeps a copy of the page for use offline. The build puts this release's BUILD, FILES and EXTRAS
// before it. The page itself keeps each extra that it has used: see engine/extras.ts.
//
// The page itself comes from the network when it can, so an update shows at the next load. The copy
// is replaced only by another that is complete.

// One site may have this page in several folders.
const PREFIX = `ninefold ${registration.scope} `;
const CACHE = PREFIX + BUILD;
const EXTRAS_CACHE = `ninefold extras ${registration.scope}`;
/** On a slower connection, the copy opens. */
const PATIENCE_MS = 3000;

const addressOf = (file) => new URL(file, registration.scope).href;
const withoutHash = (address) => address.replace(/-[\w-]{8}(\.\w+)$/, "$1");

/** Fetches this release's extras, if the page has used those of another. */
async function renewExtras() {
  const cache = await caches.open(EXTRAS_CACHE);
  const kept = (await cache.keys()).map(({ url }) => url);
  const isUsed = (address) => kept.map(withoutHash).includes(withoutHash(address));
  await cache.addAll(EXTRAS.map(addressOf).filter((it) => isUsed(it) && !kept.includes(it)));
}

async function install() {
  await renewExtras();
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  // An open page has loaded all of the old copy, so it does not miss it.
  await skipWaiting();
}

async function dropOldCopies() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  const extras = await caches.open(EXTRAS_CACHE);
  const stale = (await extras.keys()).filter(({ url }) => !EXTRAS.map(addressOf).includes(url));
  await Promise.all(stale.map((request) => extras.delete(request)));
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
  else if (FILES.some((file) => address === addressOf(file))) {
    event.respondWith(copyOf(address).then((copy) => copy ?? fetch(request)));
  }
});
