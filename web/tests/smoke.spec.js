// One pass through every mode, for Firefox.

import { CHAIN, CLASSIC, SOLUTION, withCell } from "./puzzles.js";
import { expect, test } from "./support.js";

test("a puzzle is typed, solved, played, kept, explained and watched", async ({ app, page }) => {
  await app.open();
  await page.keyboard.type(CLASSIC);
  await expect(app.title).toHaveText("One solution");
  await app.click("Solve");
  await app.expectDigits(SOLUTION);

  await app.click("Play it");
  await app.write("r1c3", "4");
  await app.reload();
  await app.expectDigits(withCell(CLASSIC, "r1c3", 4));
  await app.click("Hint");
  await expect(app.title).toHaveText("Where to look");

  await app.open(CHAIN, "Explain");
  await app.click("Hardest step");
  await expect(app.title).toHaveText("XY-Chain");
  for (const part of ["#grid", "#point", "#path-next"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  }

  await app.tab("Watch").click();
  await app.click("Step");
  await expect(page.locator("#tries")).toHaveText("1");

  await app.click("New puzzle");
  await app.earlierGames.filter({ hasText: "50 cells to go" }).click();
  await app.expectDigits(withCell(CLASSIC, "r1c3", 4));
});
