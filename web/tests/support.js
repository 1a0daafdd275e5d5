// What every test gets: the built page, served from a sub-path by a server that knows nothing of
// it, and `app`, which uses the page as a person would. Any test fails on an error in the page or
// on a request that leaves that sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

export const FOLDER = "/some/sub-path/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export async function serve(request, response) {
  const path = request.url === FOLDER ? "index.html" : request.url.replace(FOLDER, "");
  try {
    const body = await readFile(new URL(`../dist/${path}`, import.meta.url));
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  } catch {
    response.writeHead(404).end();
  }
}

export const test = base.extend({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this.
    async ({}, use) => {
      const server = createServer(serve);
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      await use(`http://127.0.0.1:${server.address().port}${FOLDER}`);
      server.close();
    },
    { scope: "worker" },
  ],

  app: async ({ context, page, site }, use) => {
    const problems = [];
    context.on("weberror", (error) => problems.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && problems.push(line.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site) && !url.startsWith("blob:")) problems.push(`request for ${url}`);
    });
    await use(new App(page, site));
    expect(problems).toEqual([]);
  },
});

/** Holds back the questions with this name until `release()`, as if they took that long. */
export function holdBack(page, call) {
  return page.addInitScript((name) => {
    const post = Worker.prototype.postMessage;
    window.held = [];
    window.release = () => {
      Worker.prototype.postMessage = post;
      for (const send of window.held) send();
    };
    Worker.prototype.postMessage = function (message) {
      if (message.call === name) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
  }, call);
}

const nameOf = (index, side) => `r${Math.floor(index / side) + 1}c${(index % side) + 1}`;

export class App {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    // Finding them by role would work out the role of every element, at each look.
    this.cells = page.locator("#grid .cell");
    this.title = page.locator("#title");
    this.card = page.locator("#card");
    this.toast = page.locator("#toast");
    this.earlierGames = page.locator("#earlier-games .choice");
  }

  /** Opens the page, by a link if there is a puzzle, and goes to a tab if one is named. */
  async open(puzzle, tab) {
    await this.page.goto(puzzle ? `${this.site}#p=${puzzle}` : this.site);
    await expect(this.cells).toHaveCount(81);
    if (puzzle) await expect(this.page.locator("#grid .given").first()).toBeVisible();
    if (tab) await this.tab(tab).click();
  }

  /** Opens the page with these texts in its storage, each under its key. */
  async openWith(texts) {
    await this.open();
    await this.page.evaluate((items) => Object.assign(localStorage, items), texts);
    await this.reload();
  }

  /** Opens the page in another tab of the same browser. */
  async openAnother(puzzle, tab) {
    const other = new App(await this.page.context().newPage(), this.site);
    await other.open(puzzle, tab);
    return other;
  }

  async reload() {
    await this.page.reload();
    await expect(this.cells.first()).toBeAttached();
  }

  /** The cell with a name such as "r4c7". */
  cell(name) {
    const [row, column] = name.match(/\d+/g);
    return this.page.locator(`#grid .row:nth-child(${row}) .cell:nth-child(${column})`);
  }

  tab(name) {
    return this.page.getByRole("tab", { name });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async write(name, ...keys) {
    await this.cell(name).click({ force: true });
    await this.press(...keys);
  }

  /** Pastes through the real clipboard. */
  async paste(text) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.press("ControlOrMeta+v");
  }

  /** The digits on the board, with a dot for each blank. */
  digits() {
    return this.cells.evaluateAll((cells) =>
      cells.map((cell) => cell.querySelector(".digit")?.textContent ?? ".").join(""),
    );
  }

  async expectDigits(digits) {
    await expect.poll(() => this.digits()).toBe(digits);
  }

  /** The cells of which a screen reader says these words. */
  async cellsSaying(words) {
    const labels = await this.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    const side = Math.sqrt(labels.length);
    return labels.flatMap((label, index) => (label.includes(words) ? [nameOf(index, side)] : []));
  }

  async expectSaying(words, names) {
    await expect.poll(() => this.cellsSaying(words)).toEqual(names);
  }
}
