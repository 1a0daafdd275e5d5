// The large files that a first visit does not fetch. Each is kept once it has been used, and the
// service worker renews the kept ones with each update.

const CACHE = `ninefold extras ${new URL(".", location.href)}`;

/** Its message is a clause that says what to do. */
export class Unavailable extends Error {}

/** Gives the file to `start`, and keeps it if that succeeds. `what` names it for the player. */
export async function startExtra<T>(
  url: string,
  what: string,
  start: (file: Blob) => Promise<T>,
): Promise<T> {
  // Without HTTPS, or with storage blocked, there is no cache.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  const kept = await cache?.match(url).catch(() => undefined);
  const response = kept ?? (await fetch(url).catch(() => undefined));
  const file = await response?.blob().catch(() => undefined);
  if (!file) {
    throw new Unavailable(
      `${what} is not on this device yet. Go online and try again; it then works offline too`,
    );
  }
  const started = response?.ok ? await start(file).catch(() => undefined) : undefined;
  if (started === undefined) {
    // An update may have kept a site's error page in its place.
    await cache?.delete(url).catch(() => undefined);
    throw new Unavailable(`${what} did not load. Reload the page`);
  }
  if (!kept) await cache?.put(url, new Response(file)).catch(() => undefined);
  return started;
}
