// The page without its site, and with a site that has changed.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { CHAIN, CLASSIC, withCell } from "./puzzles.js";
import { App, FOLDER, expect, serve, test } from "./support.js";

const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8");

/** The same page under another title, as a later release. It may need a file that the site lacks. */
const update = (missing) => (request, response) => {
  const worker = built("service-worker.js")
    .replace('BUILD = "', 'BUILD = "update ')
    .replace("FILES = [", missing ? `FILES = ["${missing}",` : "$&");
  const [type, body] =
    {
      [FOLDER]: ["html", built("index.html").replace("<title>", "<title>Updated ")],
      [`${FOLDER}service-worker.js`]: ["javascript", worker],
    }[request.url] ?? [];
  if (!body) return serve(request, response);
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
  const server = createServer((request, response) => answer(request, response));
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

    answer = down;
    const other = await app.openAnother(CHAIN, "Play");
    await other.click("Hint");
    await expect(other.title).toHaveText("Where to look");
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
    expect(await page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("update")]);
  } finally {
    await browser.close();
    server.close();
  }
});
