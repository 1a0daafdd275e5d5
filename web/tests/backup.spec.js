// Games in a file, and the browser's leave to keep them.

import { readFileSync } from "node:fs";
import { CHAIN, CLASSIC, KILLER, linkOf, withCell } from "./puzzles.js";
import { expect, test } from "./support.js";

async function exported(app) {
  const download = app.page.waitForEvent("download");
  await app.click("New puzzle", "Export games");
  return readFileSync(await (await download).path(), "utf8");
}

async function expectImport(app, text, outcome) {
  const chooser = app.page.waitForEvent("filechooser");
  await app.click("Import games");
  const buffer = Buffer.from(text);
  await (await chooser).setFiles({ name: "games.json", mimeType: "application/json", buffer });
  await expect(app.page.locator("#backup-outcome")).toContainText(outcome);
}

test("exported games come back whole, once, and overwrite nothing", async ({ app, page }) => {
  await app.open(CHAIN);
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "4");
  const file = await exported(app);
  await page.evaluate(() => localStorage.clear());
  await app.reload();
  await app.tab("Play").click();
  await app.write("r1c4", "6");

  await app.click("New puzzle");
  await expectImport(app, file, "Imported 2 games.");
  await expectImport(app, file, "Imported 0 games. 2 were here already.");
  await expect(app.earlierGames).toHaveText([/50 cells to go/, /Not started/]);
  await app.earlierGames.first().click();
  await app.expectDigits(withCell(CLASSIC, "r1c3", 4));
  await app.click("Undo");
  await app.expectDigits(CLASSIC);
  await page.goBack();
  await app.expectDigits(withCell(CLASSIC, "r1c4", 6));
});

test("the file has the documented form, and a game in it keeps its redo", async ({ app }) => {
  await app.open(CLASSIC);
  const file = JSON.parse(await exported(app));
  expect(file).toEqual({ format: "ninefold games", version: 2, games: [expect.anything()] });
  file.games[0].future = [{ cells: [[2, 4, [], []]] }];
  await expectImport(app, JSON.stringify(file), "Imported 1 game.");
});

test("a variant's game is exported and imported like any other", async ({ app, page }) => {
  await page.goto(app.site + linkOf(KILLER));
  await app.click("Play it");
  await app.write("r1c2", "4");
  const file = await exported(app);
  await page.evaluate(() => localStorage.clear());
  await page.goto(app.site);
  await app.click("New puzzle");
  await expectImport(app, file, "Imported 1 game.");
  await app.earlierGames.click();
  await app.expectDigits(".4".padEnd(16, "."));
  await expect(page.locator("#over text")).toHaveCount(7);
});

test("a file that cannot be read says why, and gives what it can", async ({ app }) => {
  await app.open(CLASSIC);
  const file = JSON.parse(await exported(app));
  const games = [null, { ...file.games[0], puzzle: CHAIN }];
  await expectImport(app, JSON.stringify(file).slice(0, 200), "it is damaged");
  await expectImport(app, JSON.stringify({ ...file, version: 3 }), "newer version");
  await expectImport(app, JSON.stringify({ ...file, games }), "1 game. 1 game could not be read");
  await expect(app.earlierGames).toHaveCount(1);
});

test("the first move asks for lasting storage", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked += 1);
  });
  await app.open(CLASSIC, "Play");
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await app.write("r1c3", "4", "2");
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
