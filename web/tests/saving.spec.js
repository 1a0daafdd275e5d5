// What the browser stores, and the ways back to a game that has been replaced.

import { readFileSync } from "node:fs";
import { CHAIN, CLASSIC, withCell } from "./puzzles.js";
import { App, expect, test } from "./support.js";

/** Written by the first release. Never edit it: add a file for each new version. */
const VERSION_1 = readFileSync(new URL("saved-version-1.json", import.meta.url), "utf8");
const PLAYED = withCell(CLASSIC, "r1c3", 4);

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function openWith(app, text) {
  await app.open();
  await app.page.evaluate((saved) => localStorage.setItem("ninefold", saved), text);
  await app.reload();
}

async function startGame(app) {
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "4");
}

async function resumeEarlierGame(app) {
  await app.click("New puzzle");
  await app.page.getByRole("button", { name: /50 cells to go/ }).click();
}

test("the position, the mode and undo survive a reload", async ({ app }) => {
  await startGame(app);
  await app.write("r1c4", "Shift+Digit6");
  await app.reload();
  await app.expectDigits(PLAYED);
  await expect(app.cell("r1c4")).toHaveAccessibleName(/pencil marks 6$/);
  await app.click("Undo", "Undo");
  await app.expectDigits(CLASSIC);
});

test("a game saved as version 1 opens, with its past and its shelf", async ({ app, page }) => {
  await openWith(app, VERSION_1);
  await app.expectDigits(PLAYED);
  await expect(app.cell("r1c4")).toHaveAccessibleName(/pencil marks 2, 6$/);
  await expect(app.toast).toBeHidden();
  await app.click("Undo");
  await app.expectDigits(CLASSIC);
  await app.click("Redo");
  expect(JSON.parse((await stored(page)).ninefold)).toEqual(JSON.parse(VERSION_1));
  await app.click("New puzzle");
  await expect(page.locator("#earlier-games button")).toHaveCount(1);
});

const REPLACEMENTS = {
  "a link": (app) => app.open(CHAIN),
  "a paste": (app) => app.paste(CHAIN),
  "a new puzzle": async (app) => {
    await app.click("New puzzle");
    await app.page.getByRole("button", { name: /^Easy/ }).click();
  },
  "clearing the grid": async (app) => {
    await app.tab("Enter").click();
    await app.click("Clear");
    await app.expectDigits(".".repeat(81));
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`${name} can be undone, even after a reload`, async ({ app }) => {
    await startGame(app);
    await replace(app);
    await expect(app.button("Undo that")).toBeVisible();
    await app.reload();
    await app.click("Undo");
    await app.tab("Play").click();
    await app.expectDigits(PLAYED);
  });
}

test("a replaced game outlasts the undo history", async ({ app, page }) => {
  await startGame(app);
  await app.open(CHAIN, "Enter");
  await app.expectDigits(CHAIN);
  await page.locator(".key").evaluateAll((keys) => {
    for (let move = 0; move < 210; move += 1) keys[move % 9].click();
  });
  expect(JSON.parse((await stored(page)).ninefold).past).toHaveLength(200);
  await app.reload();
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
});

test("entries survive a mended clue, and make way for a puzzle typed over them", async ({
  app,
  page,
}) => {
  await startGame(app);
  await app.tab("Enter").click();
  await app.write("r1c2", "Delete");
  await app.click("Resume game");
  await app.expectDigits(withCell(PLAYED, "r1c2", "."));

  await app.tab("Enter").click();
  await app.cell("r1c1").click();
  await page.keyboard.type(CHAIN);
  await app.click("Play it");
  await app.expectDigits(CHAIN);
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
});

test("a link to a puzzle in progress resumes its game", async ({ app }) => {
  await startGame(app);
  await app.open(CHAIN);
  await app.expectDigits(CHAIN);
  await app.open(CLASSIC);
  await app.expectDigits(PLAYED);
});

test("two tabs do not overwrite each other's games", async ({ app, context }) => {
  await app.open(CHAIN, "Play");
  const other = new App(await context.newPage(), app.site);
  await startGame(other);
  await other.page.close();
  await app.click("All marks");
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
});

test("another tab's old copy of a game does not displace the newer one", async ({
  app,
  context,
}) => {
  await startGame(app);
  const other = new App(await context.newPage(), app.site);
  await other.open(CHAIN);
  await app.write("r1c4", "6");
  await other.press("5");
  await other.page.close();
  await app.tab("Enter").click();
  await app.click("Clear");
  await app.open(CLASSIC);
  await app.expectDigits(withCell(PLAYED, "r1c4", 6));
});

test("a damaged store is copied before anything is written", async ({ app, page }) => {
  const damaged = [VERSION_1.slice(0, 300), "null", '{"version":1,"game":{"givens":7}}'];
  for (const text of damaged) {
    await openWith(app, text);
    await expect(app.toast).toContainText("damaged");
    await app.press("5");
  }
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(damaged));
});

test("a damaged game falls back on the move before it", async ({ app }) => {
  const saved = JSON.parse(VERSION_1);
  saved.game.marks.pop();
  await openWith(app, JSON.stringify(saved));
  await expect(app.toast).toContainText("damaged");
  await app.expectDigits(CLASSIC);
});

test("what a newer version saved is left alone", async ({ app, page }) => {
  const newer = '{"version":2,"games":[]}';
  await openWith(app, newer);
  await expect(app.toast).toContainText("newer version");
  await app.press("5");
  await app.expectDigits("5".padEnd(81, "."));
  expect(await stored(page)).toEqual({ ninefold: newer });
});

const FAILURES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, fail] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the page works and says that it cannot save`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(fail);
    await startGame(app);
    await app.expectDigits(PLAYED);
    await expect(app.toast).toContainText("not saving");
  });
}
