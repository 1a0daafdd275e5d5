// New puzzles, links and printing.

import { CHAIN, CLASSIC, SOLUTION, SUKAKU, withCell } from "./puzzles.js";
import { expect, test } from "./support.js";

test("a new puzzle has the level that was asked for", async ({ app, page }) => {
  await app.open();
  const made = new Set();
  for (const level of ["Easy", "Easy", "Medium", "Hard", "Expert", "Extreme"]) {
    await app.click("New puzzle");
    await page.getByRole("button", { name: new RegExp(`^${level}`) }).click();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(page.locator("#detail")).toContainText(`${level} · `);
    made.add(await app.digits());
  }
  expect(made.size).toBe(6);
  await expect(app.tab("Play")).toHaveAttribute("aria-selected", "true");
});

test("Share copies a link to the givens alone", async ({ app, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "4");
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("Link copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${app.site}#p=530070000600195000098000060800060003400803001700020006060000280000419005000080079`,
  );
});

test("every form of link that has been released still opens", async ({ app, page }) => {
  for (const hash of [
    "#p=530070000600195000098000060800060003400803001700020006060000280000419005000080079",
    "#p=53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    `#p=${CLASSIC}&later=1`,
    `#p=${SUKAKU.replaceAll(".", "0")}`,
  ]) {
    await page.goto(app.site + hash);
    await expect(app.title).toHaveText("One solution");
    await app.click("Solve");
    await app.expectDigits(SOLUTION);
    await app.click("Clear");
  }
});

test("a damaged link says so, and leaves the game alone", async ({ app, page }) => {
  await app.open(CLASSIC);
  await page.goto(`${app.site}#p=${CLASSIC.slice(0, 70)}`);
  await expect(app.toast).toContainText("70 cells");
  await app.expectDigits(CLASSIC);
});

test("the warning of a damaged link goes when the link does", async ({ app, page }) => {
  await app.open(CLASSIC);
  for (const leave of [
    () => page.goBack(),
    () => app.open(CHAIN),
    () => app.paste(CLASSIC),
    () => app.write("r1c3", "4"),
  ]) {
    await page.goto(`${app.site}#p=${CLASSIC.slice(0, 70)}`);
    const warning = app.toast.getByText("70 cells");
    await expect(warning).toBeVisible();
    await leave();
    await expect(warning).toBeHidden();
  }
});

test("a link opens with a sentence's punctuation after it", async ({ app }) => {
  await app.open();
  for (const [puzzle, end] of [
    [CLASSIC, "."],
    [CHAIN, "."],
    [CLASSIC, ")."],
  ]) {
    await app.open(puzzle + end);
    await app.expectDigits(puzzle);
  }
  await app.paste(`${app.site}#p=${CHAIN.replaceAll(".", "0")}.`);
  await app.expectDigits(CHAIN);
});

test("the board has the focus once a puzzle is made or resumed", async ({ app, page }) => {
  await app.open(CLASSIC);
  for (const choice of [page.locator("#levels [value=easy]"), app.earlierGames.first()]) {
    await app.click("New puzzle");
    await choice.click();
    await expect(app.cell("r1c1")).toBeFocused();
  }
});

test("a reload does not bring back a link's puzzle once it has been edited", async ({ app }) => {
  await app.open(CLASSIC);
  await app.write("r1c3", "4");
  await app.reload();
  await app.expectDigits(withCell(CLASSIC, "r1c3", 4));
});

test("printing gives one page, with the board in black and no controls", async ({ app, page }) => {
  await page.addInitScript(() => (window.print = () => (window.hasPrinted = true)));
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open(CLASSIC, "Play");
  await app.click("Print");
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("button:visible")).toHaveCount(0);
  await expect(page.locator("#caption")).toHaveText("Easy · rated 1.2 · 30 clues");
  await expect(app.cell("r1c1")).toHaveCSS("color", "rgb(0, 0, 0)");
  for (const landscape of [false, true]) {
    const pdf = await page.pdf({ format: "A4", landscape });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
});
