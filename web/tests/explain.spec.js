import { CHAIN, CLASSIC, LONG_CHAINS, SOLUTION, XY_WING } from "./puzzles.js";
import { expect, test } from "./support.js";

test("the path can be walked both ways, from the givens to the solution", async ({ app, page }) => {
  await app.open(CLASSIC, "Explain");
  await expect(page.locator("#path-rating")).toHaveText("Easy · rated 1.2");
  await expect(app.card).toContainText("Step 1 of 51");
  await expect(app.button("Back")).toBeDisabled();
  const first = await app.digits();
  await app.click("Next step", "Next step");
  await expect(app.card).toContainText("Step 3 of 51");
  expect(await app.cellsSaying("solved")).toHaveLength(2);
  await app.click("Back");
  await app.press("ArrowLeft");
  await app.expectDigits(first);
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(app.title).toHaveText("Solved");
  await app.expectDigits(SOLUTION);
});

test("a pattern is drawn with its cells and candidates", async ({ app }) => {
  await app.open(XY_WING, "Explain");
  await app.click("Hardest step");
  await expect(app.title).toHaveText("XY-Wing");
  expect(await app.cellsSaying("part of the pattern")).toHaveLength(3);
  await expect(app.page.locator("#grid .mark.pattern")).toHaveCount(6);
  expect(await app.cellsSaying("removed")).not.toEqual([]);
  await expect(app.page.locator("#legend li:visible")).toHaveText(["pattern", "removed"]);
});

test("a chain's links are arrows that run between its candidates", async ({ app, page }) => {
  await app.open(CHAIN, "Explain");
  await app.click("Hardest step");
  await expect(page.locator("#path-rating")).toHaveText("Expert · rated 7.1");
  await expect(app.title).toHaveText("XY-Chain");
  await expect(app.card).toContainText("Eureka: (");
  await expect(page.locator(".link.strong").first()).toHaveCSS("stroke-dasharray", "none");
  await expect(page.locator(".link.weak").first()).not.toHaveCSS("stroke-dasharray", "none");
  const strays = await page.evaluate(() => {
    const marks = [
      ...document.querySelectorAll("#grid :is(.true, .false, .removed, .mark.placed)"),
    ];
    const isAtMark = ({ x, y }) =>
      marks
        .map((mark) => mark.getBoundingClientRect())
        .some(
          (box) =>
            Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < box.width * 0.7,
        );
    return [...document.querySelectorAll(".link")]
      .flatMap((link) =>
        [0, link.getTotalLength()].map((at) =>
          link.getPointAtLength(at).matrixTransform(link.getScreenCTM()),
        ),
      )
      .filter((end) => !isAtMark(end)).length;
  });
  expect(strays).toBe(0);
});

test("the moves of a long chain are folded, and its conclusion is not", async ({ app, page }) => {
  await app.open(LONG_CHAINS, "Explain");
  await expect(page.locator("#path-rating")).toHaveText("Extreme · rated 9.0");
  const fold = page.locator("details").first();
  while (!(await fold.isVisible())) await app.click("Next step");
  await expect(page.locator("#point")).toHaveText(/^Remove \d/);
  await expect(fold.locator("p").first()).toBeHidden();
  await fold.getByText(/\d+ moves/).click();
  await expect(fold.locator("p").first()).toBeVisible();
});
