import { CLASSIC, SOLUTION, TWO_WAYS, XY_WING, withCell } from "./puzzles.js";
import { expect, test } from "./support.js";

test("givens are locked, against undo too", async ({ app }) => {
  await app.open(withCell(CLASSIC, "r1c1", "."));
  await app.write("r1c1", "5");
  await app.click("Play it");
  await app.write("r1c1", "9", "Delete", "ControlOrMeta+z");
  await app.expectDigits(CLASSIC);
  await expect(app.cell("r1c1")).toHaveAttribute("aria-readonly", "true");
  await expect(app.cell("r1c3")).toHaveAttribute("aria-readonly", "false");
});

test("entries can be written, erased, undone and redone", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "5");
  await app.expectSaying("clashes", ["r1c1", "r1c3"]);
  await app.press("4");
  await expect(app.cell("r1c3")).toHaveAccessibleName("Row 1, column 3: 4, entry");
  await expect(app.title).toHaveText("50 cells to go");
  await app.click("Erase");
  await app.expectDigits(CLASSIC);
  await app.click("Undo", "Undo");
  await app.expectDigits(withCell(CLASSIC, "r1c3", 5));
  await app.click("Redo", "Restart");
  await app.expectDigits(CLASSIC);
  await app.click("Undo that");
  await app.expectDigits(withCell(CLASSIC, "r1c3", 4));
});

test("pencil marks toggle, fill in, and give way to an entry", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "Shift+Digit4", "Shift+Digit1");
  await app.click("Pencil", "9", "2", "9", "Pencil");
  await expect(app.cell("r1c3")).toHaveAccessibleName(/pencil marks 1, 2, 4$/);
  await app.click("All marks");
  await expect(app.cell("r1c4")).toHaveAccessibleName(/pencil marks 2, 6$/);
  await app.write("r1c8", "6");
  await expect(app.cell("r1c4"), "a clash costs no marks").toHaveAccessibleName(/marks 2, 6$/);
  await app.write("r1c9", "2");
  await expect(app.cell("r1c3")).toHaveAccessibleName(/pencil marks 1, 4$/);
  await expect(app.cell("r2c2")).toHaveAccessibleName(/pencil marks 2, 4, 7$/);
});

test("Check marks wrong entries and marks, and only those", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.write("r5c5", "5");
  await app.click("Check");
  await expect(app.title).toHaveText("All right so far");
  await app.write("r1c3", "1");
  await app.write("r1c4", "Shift+Digit2");
  await app.expectSaying("wrong", []);
  await app.click("Check");
  await app.expectSaying("wrong", ["r1c3", "r1c4"]);
  await expect(app.title).toHaveText("2 mistakes");
  await expect(app.card).toContainText("r1c3");
});

const marksOf = (app) => app.cells.allTextContents();

test("sound partial marks are no mistake, and get a hint from the first one on", async ({
  app,
}) => {
  await app.open(CLASSIC, "Play");
  // The places of the 2 in box 2, and then of the 3.
  await app.write("r1c4", "Shift+Digit2");
  await app.click("Hint");
  await expect(app.title).toHaveText("Where to look");
  for (const cell of ["r1c6", "r3c4", "r3c6"]) await app.write(cell, "Shift+Digit2");
  for (const cell of ["r3c4", "r3c5"]) await app.write(cell, "Shift+Digit3");
  await app.click("Check");
  await expect(app.title).toHaveText("All right so far");
  await app.click("Hint");
  await expect(app.title).toHaveText("Where to look");
});

test("full marks without the right digit are a mistake, also for a hint", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.click("All marks");
  await app.write("r1c4", "Shift+Digit6");
  await app.click("Hint");
  await app.expectSaying("wrong", ["r1c4"]);
});

test("a wrong digit is one mistake, and leaves no trace in the marks", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.click("All marks");
  await app.write("r1c3", "4");
  const right = await marksOf(app);
  for (const correction of [["4"], ["Delete", "4"], ["2", "4"]]) {
    await app.write("r1c3", "2");
    await app.click("Check");
    await app.expectSaying("wrong", ["r1c3"]);
    await app.write("r1c3", ...correction);
    expect(await marksOf(app)).toEqual(right);
  }

  // The same if the marks come after the wrong digit, and across a reload.
  await app.click("Restart");
  await app.write("r1c3", "2");
  await app.click("All marks");
  await app.reload();
  await app.write("r1c3", "4");
  expect(await marksOf(app)).toEqual(right);
  await app.click("Check");
  await expect(app.title).toHaveText("All right so far");
});

test("a corrected digit brings back no mark that the player took out", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.click("All marks");
  await app.write("r1c4", "Shift+Digit2");
  await app.write("r1c3", "2", "4");
  await expect(app.cell("r1c4")).toHaveAccessibleName(/pencil marks 6$/);
  await expect(app.cell("r1c9")).toHaveAccessibleName(/pencil marks 2, 8$/);
});

test("the last right digit ends the game", async ({ app }) => {
  await app.open(withCell(SOLUTION, "r1c3", "."), "Play");
  await app.write("r1c3", "1");
  await expect(app.card).toContainText("clash");
  await app.press("4");
  await expect(app.title).toHaveText("Solved");
});

test("a hint says where to look, then the technique, then the step", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.click("Hint");
  await expect(app.card).toContainText("box 2");
  await expect(app.card).not.toContainText("Hidden single");
  expect(await app.cellsSaying("look here")).toHaveLength(9);
  await app.click("Name the technique");
  await expect(app.title).toHaveText("Hidden single");
  await app.expectDigits(CLASSIC);
  await app.click("Show the step");
  await expect(app.cell("r1c6")).toHaveAccessibleName(/8, placed/);
  await app.click("Write the 8");
  await expect(app.cell("r1c6")).toHaveAccessibleName(/8, entry/);
  await app.click("Undo");
  await app.expectDigits(CLASSIC);
});

test("a hint first points out a mistake", async ({ app }) => {
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "1");
  await app.click("Hint");
  await app.expectSaying("wrong", ["r1c3"]);
});

test("hints alone solve a hard puzzle, keeping eliminations as marks", async ({ app, page }) => {
  await app.open(XY_WING, "Play");
  const actions = await page.locator("#hint").evaluate(async (hint) => {
    const seen = [];
    while (hint.checkVisibility()) {
      if (hint.ariaDisabled === "false") seen.push(hint.textContent);
      hint.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return seen;
  });
  expect(actions).toContain("Update my marks");
  await expect(app.title).toHaveText("Solved");
});

test("a puzzle with several solutions can be played, without hints", async ({ app }) => {
  await app.open(TWO_WAYS, "Play");
  await expect(app.card).toContainText("several solutions");
  await expect(app.button("Hint")).toBeDisabled();
  await app.write("r4c6", "3");
  await app.click("Check");
  await expect(app.title).toHaveText("All right so far");
});
