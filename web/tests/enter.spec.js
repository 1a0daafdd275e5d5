import { readFileSync, readdirSync } from "node:fs";
import {
  CHAIN,
  CLASSIC,
  MANY_FIXES,
  MISTYPED,
  SOLUTION,
  SUKAKU,
  TWO_WAYS,
  withCell,
} from "./puzzles.js";
import { PHONE, expect, test } from "./support.js";

test("a puzzle is typed as 81 keys, and the verdict follows", async ({ app, page }) => {
  await app.open();
  await expect(app.title).toHaveText("Enter your puzzle");
  await page.keyboard.type(CLASSIC.slice(0, 9));
  await expect(app.title).toHaveText("Several solutions");
  await app.expectSaying("undecided", []);
  await page.keyboard.type(CLASSIC.slice(9, 40).replaceAll(".", "0"));
  await page.keyboard.type(CLASSIC.slice(40).replaceAll(".", " "));
  await app.expectDigits(CLASSIC);
  await expect(app.title).toHaveText("One solution");
  await expect(app.card).toContainText("Easy · rated 1.2 · 30 clues");
});

test("a clash shows as it is typed, and Backspace takes it back", async ({ app }) => {
  await app.open();
  await app.press("5", "0", "5");
  expect(await app.cellsSaying("clashes")).toEqual(["r1c1", "r1c3"]);
  await expect(app.cell("r1c3").locator(".digit")).toHaveCSS("text-decoration-line", "underline");
  await expect(app.title).toHaveText("No solution");
  await app.press("Backspace");
  expect(await app.cellsSaying("clashes")).toEqual([]);
  await app.expectDigits("5".padEnd(81, "."));
});

test("a wrong clue that clashes with nothing is marked as suspect", async ({ app }) => {
  await app.open(MISTYPED);
  await expect(app.title).toHaveText("No solution");
  expect(await app.cellsSaying("suspect")).toContain("r1c2");
  await expect(app.card).toContainText("r1c2");
  await expect(app.button("Solve")).toBeDisabled();
  await app.write("r1c2", "3");
  await expect(app.title).toHaveText("One solution");
  await app.expectSaying("suspect", []);
});

test("the cells in which several solutions differ are marked", async ({ app }) => {
  await app.open(TWO_WAYS);
  await expect(app.title).toHaveText("Several solutions");
  await app.expectSaying("undecided", ["r4c6", "r4c9", "r5c6", "r5c9"]);
  await app.click("Solve");
  await app.expectDigits(SOLUTION);
  await expect(app.card).toContainText("only one of them");
});

test("Solve fills in the digits in red, and lighter than the clues", async ({ app }) => {
  await app.open();
  await app.click("Try an example", "Solve");
  await app.expectDigits(SOLUTION);
  expect(await app.cellsSaying("solved")).toHaveLength(51);
  await expect(app.cell("r1c3")).toHaveCSS("color", "rgb(196, 38, 29)");
  await expect(app.cell("r1c3")).toHaveCSS("font-weight", "350");
  await expect(app.cell("r1c1")).toHaveCSS("font-weight", "640");
  await app.click("Hide solution");
  await app.expectDigits(CLASSIC);
});

test("a broken or missing puzzle leads from the other modes back to its clues", async ({ app }) => {
  await app.open(undefined, "Watch");
  await expect(app.title).toHaveText("No puzzle yet");
  await app.open(MISTYPED);
  for (const tab of ["Play", "Explain"]) {
    await app.tab(tab).click();
    await expect(app.title).toHaveText("No solution");
    await app.click("Edit the clues");
    await expect(app.tab("Enter")).toHaveAttribute("aria-selected", "true");
  }
});

test("every sample of a format that the engine reads can be pasted", async ({ app }) => {
  test.slow();
  const folder = new URL("../../crates/formats/tests/samples/", import.meta.url);
  const samples = readdirSync(folder);
  expect(samples.length).toBeGreaterThan(30);
  await app.open();
  for (const sample of samples) {
    await test.step(sample, async () => {
      await app.paste(readFileSync(new URL(sample, folder), "utf8"));
      // Some samples also hold a player's entry.
      await expect.poll(async () => withCell(await app.digits(), "r5c5", ".")).toBe(CLASSIC);
      await app.page.goBack();
      await app.expectDigits(".".repeat(81));
    });
  }
});

test("of several pasted puzzles the first opens, with a word on the rest", async ({ app }) => {
  await app.open();
  await app.paste(`${CLASSIC}\n${MISTYPED}\n`);
  await app.expectDigits(CLASSIC);
  await expect(app.toast).toContainText("first of 2 puzzles");
});

test("a pencil-mark puzzle is solved from its candidates, and can be shared", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(SUKAKU);
  await expect(app.card).toContainText("pencil-mark puzzle");
  await expect(app.cell("r4c6")).toHaveAccessibleName(/pencil marks 1, 2$/);
  await app.click("Solve");
  await app.expectDigits(SOLUTION);
  await app.click("Share");
  const link = await page.locator("#share-link").inputValue();
  expect(link).toBe(`${app.site}#p=${SUKAKU.replaceAll(".", "0")}`);
});

test("text that is no puzzle gets its cause, and changes nothing", async ({ app, page }) => {
  await app.open(MISTYPED);
  await app.paste(CLASSIC.slice(1));
  await expect(page.getByRole("alert")).toContainText("80 cells");
  await expect(page.getByRole("textbox")).toHaveValue(CLASSIC.slice(1));
  await app.expectDigits(MISTYPED);
  await page.getByRole("textbox").fill(CLASSIC);
  await app.click("Open puzzle");
  await app.expectDigits(CLASSIC);
});

test("pasted markup stays text", async ({ app, page }) => {
  await app.open();
  const cells = CLASSIC.match(/.{9}/g).map((row) => row.split(""));
  cells[0][0] = "<b id=x>5</b>";
  await app.paste(JSON.stringify(cells));
  await expect(page.getByRole("alert")).toContainText("<b id=x>5</b>");
  await expect(page.locator("#x")).toHaveCount(0);
});

test("after a burst of typing, the verdict is that of the last board", async ({ app, page }) => {
  await app.open(withCell(CLASSIC, "r1c1", "."));
  await app.cell("r1c1").click();
  await page.keyboard.type(MISTYPED);
  await app.press("Control+Home", "5", "3");
  await expect(app.title).toHaveText("One solution");
  await app.expectSaying("suspect", []);
  await app.click("Solve");
  await app.expectDigits(SOLUTION);
});

test("correct typing never looks like an error, until it ends a clue short", async ({
  app,
  page,
}) => {
  const short = withCell(CHAIN, "r1c8", ".");
  await app.open();
  for (const [row, keys] of short
    .slice(0, 80)
    .match(/.{1,9}/g)
    .entries()) {
    await page.keyboard.type(keys);
    const clues = short.slice(0, Math.min(80, 9 * row + 9)).replaceAll(".", "").length;
    if (clues < 17) continue;
    await expect(page.locator("#detail")).toHaveText(`${clues} clues`);
    await expect(app.card).toContainText("Keep going");
    await expect(app.card).toHaveAttribute("data-tone", "plain");
    await expect(page.locator("#grid :is(.undecided, .suspect, .doubtful)")).toHaveCount(0);
  }
  await app.card.getByText("If that was the last clue").click();
  await expect(app.card.getByText("a clue may be missing")).toBeVisible();
  await app.press(".");
  await expect(app.card).toHaveAttribute("data-tone", "doubt");
  expect(await app.cellsSaying("suspect")).toContain("r1c8");
  expect(await app.cellsSaying("undecided")).not.toEqual([]);
});

test("rings and question marks have a key", async ({ app, page }) => {
  await app.open(MISTYPED);
  await expect(page.locator("#legend")).toContainText("likely slip");
  await app.open(TWO_WAYS);
  await expect(page.locator("#legend")).toContainText("the solutions differ here");
  await app.open(CLASSIC);
  await expect(page.locator("#legend")).toBeHidden();
});

test("a dash is typed as a blank", async ({ app, page }) => {
  await app.open();
  await page.keyboard.type(CLASSIC.replaceAll(".", "-"));
  await app.expectDigits(CLASSIC);
});

test("a full grid has no level or rating", async ({ app, page }) => {
  await app.open(SOLUTION);
  await expect(app.card).toContainText("nothing to solve");
  await expect(page.locator("#detail")).toHaveText("81 clues");
  await app.tab("Explain").click();
  await expect(page.locator("#path-rating")).toHaveText("Nothing to solve");
});

test("pasted words are said to hold no puzzle", async ({ app, page }) => {
  await app.open();
  for (const words of ["See you at the station", "# Monday", " "]) {
    await app.paste(words);
    await expect(page.getByRole("textbox")).toHaveValue(words);
    await expect(page.getByRole("alert")).toHaveText("No puzzle found.");
    await app.press("Escape");
  }
});

test.describe("by touch", () => {
  test.use(PHONE);

  test("the Paste box keeps text under repair, until it opens", async ({ app, page }) => {
    await app.open();
    await app.button("Paste").tap();
    await page.getByRole("textbox").fill(CLASSIC.slice(1));
    await app.button("Open puzzle").tap();
    await expect(page.getByRole("alert")).toContainText("80 cells");
    await app.button("Close").tap();
    await app.button("Paste").tap();
    await expect(page.getByRole("textbox")).toHaveValue(CLASSIC.slice(1));
    await page.getByRole("textbox").fill(CLASSIC);
    await app.button("Open puzzle").tap();
    await app.expectDigits(CLASSIC);
    await expect(page.locator("#paste-text")).toHaveValue("");
  });

  test("a long list of missing clues opens whole", async ({ app, page }) => {
    await app.open(MANY_FIXES);
    const summary = page.locator("#card summary");
    await summary.tap();
    const lines = await page.locator("details p:visible").allTextContents();
    expect(lines.length).toBeGreaterThan(12);
    await expect(summary).toContainText(`All ${lines.length} cells`);
    const [, digit, name] = /(\d) in (r\dc\d)$/.exec(lines.at(-1));
    await app.cell(name).tap();
    await app.button(digit).tap();
    await expect(app.title).toHaveText("One solution");
  });
});
