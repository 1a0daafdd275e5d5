// The page without its site, and with a site that has changed.

import { createServer } from "node:http";
import { built, firstVisit, listed } from "./built.js";
import { hand, pictureOf } from "./pictures.js";
import { CHAIN, CLASSIC, KILLER, linkOf, withCell } from "./puzzles.js";
import { App, FOLDER, expect, serve, test } from "./support.js";

const [FULL, READER] = ["full", "photo"].map((it) =>
  listed("EXTRAS").find((name) => name.includes(it)),
);
const NEW_FULL = "assets/full-updated0.wasm";
const renamed = (text) => text.replaceAll(FULL.slice(7), NEW_FULL.slice(7));

/**
 * The same page under another title and with another full engine, as a later release. It may need a
 * file that the site lacks.
 */
const update = (missing) => (request, response) => {
  const script = firstVisit().find((name) => /^assets.*\.js$/.test(name));
  const worker = renamed(built("service-worker.js"))
    .replace('BUILD = "', 'BUILD = "update ')
    .replace("FILES = [", missing ? `FILES = ["${missing}",` : "$&");
  const [type, body] =
    {
      [FOLDER]: ["html", built("index.html").replace("<title>", "<title>Updated ")],
      [`${FOLDER}service-worker.js`]: ["javascript", worker],
      [FOLDER + script]: ["javascript", renamed(built(script))],
    }[request.url] ?? [];
  if (!body) return serve({ url: request.url.replace(NEW_FULL, FULL) }, response);
  return response.writeHead(200, { "content-type": `text/${type}` }).end(body);
};

const down = (request) => request.socket.destroy();

/** Looks for a new service worker, and waits until it has taken over or failed. */
const settle = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  });

test("it installs, works offline after one visit, and takes only a whole update", async ({
  playwright,
  launchOptions,
}, testInfo) => {
  let answer = serve;
  const fetched = new Set();
  const server = createServer((request, response) => {
    if (answer !== down) fetched.add(request.url.replace(FOLDER, "") || "index.html");
    return answer(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  // A browser does not install from a private window.
  const browser = await playwright.chromium.launchPersistentContext(
    testInfo.outputPath("profile"),
    { ...launchOptions, serviceWorkers: "allow" },
  );
  try {
    const [page] = browser.pages();
    const app = new App(page, `http://127.0.0.1:${server.address().port}${FOLDER}`);
    await app.open(CLASSIC, "Play");
    await app.write("r1c3", "4");
    await settle(page);
    const devtools = await browser.newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });
    expect([...fetched].toSorted()).toEqual(firstVisit().toSorted());

    answer = down;
    const other = await app.openAnother(CHAIN, "Play");
    await other.click("Hint");
    await expect(other.title).toHaveText("Where to look");
    await hand(other.page, "drop", await pictureOf(other.page, { givens: CLASSIC }));
    await expect(other.page.locator("#photo-note")).toContainText("not on this device yet");
    await other.press("Escape");
    await other.page.goto(app.site + linkOf(KILLER));
    await expect(other.toast).toContainText("not on this device yet");
    answer = serve;
    await other.reload();
    await expect(other.page.locator("#detail")).toHaveText("4×4 killer");
    await other.page.close();

    for (const [missing, title] of [
      ["assets/missing.js", /^ninefold/],
      [undefined, /^Updated/],
    ]) {
      answer = update(missing);
      await app.reload();
      await expect(page).toHaveTitle(/^Updated/);
      await settle(page);
      answer = down;
      await app.reload();
      await expect(page).toHaveTitle(title);
      await app.expectDigits(withCell(CLASSIC, "r1c3", 4));
    }
    // The extra that was used came with the update, and the other did not.
    await page.goto(app.site + linkOf(KILLER));
    await expect(page.locator("#detail")).toHaveText("4×4 killer");
    expect([fetched.has(NEW_FULL), fetched.has(READER)]).toEqual([true, false]);
    expect((await page.evaluate(() => caches.keys())).toSorted()).toEqual([
      expect.stringContaining("extras"),
      expect.stringContaining("update"),
    ]);
  } finally {
    await browser.close();
    server.close();
  }
});
