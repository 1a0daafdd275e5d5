import { CHAIN, CLASSIC, FINNED, LONG_CHAINS, SETS, SOLUTION, XY_WING } from "./puzzles.js";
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
  await expect(app.page.locator("#bands")).toHaveAttribute("d", /^M[\d.,]+ ([\d.,]+)M\1 [\d.,]+$/);
  expect(await app.cellsSaying("part of the pattern")).toHaveLength(3);
  await expect(app.page.locator("#grid .mark.pattern")).toHaveCount(6);
  expect(await app.cellsSaying("removed")).not.toEqual([]);
  await expect(app.page.locator("#legend li:visible")).toHaveText(["pattern", "sees", "removed"]);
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
  const fold = page.locator("#card details").first();
  while (!(await fold.isVisible())) await app.click("Next step");
  await expect(page.locator("#point")).toHaveText(/^Remove \d/);
  await expect(fold.locator("p").first()).toBeHidden();
  await fold.getByText(/\d+ moves/).click();
  await expect(fold.locator("p").first()).toBeVisible();
});

test("a chain is drawn one case at a time, from its start", async ({ app, page }) => {
  const choose = (step) => page.getByRole("slider", { name: "Step" }).fill(String(step - 1));
  const cases = page.locator("#cases button");
  await app.open(LONG_CHAINS, "Explain");
  await expect(app.button("Hardest step")).toBeVisible();

  await choose(11);
  await expect(cases).toHaveText(["If r1c8 is 2", "If r1c8 is 4", "If r1c8 is 8"]);
  await expect(app.cell("r1c8")).toHaveAccessibleName(/2 true start, 4, 8$/);
  await app.click("If r1c8 is 8");
  await expect(app.cell("r1c8")).toHaveAccessibleName(/2, 4, 8 true start$/);
  await expect(page.locator(".link")).toHaveCount(7);

  await choose(19);
  await expect(cases).toHaveText(["If r1c8 is not 2", "If r6c8 is not 2"]);
  await expect(app.cell("r1c8")).toHaveAccessibleName(/2 false start, 4 true/);
  await app.click("If r6c8 is not 2");
  await expect(app.cell("r1c8")).toHaveAccessibleName(/2 true, 4 false/);
  await app.expectSaying("start", ["r6c8"]);

  await choose(12);
  await expect(app.card).toContainText("r5c3 is both 6 and not 6");
  await app.expectSaying("contradiction", ["r5c3"]);
  await app.expectSaying("start", ["r3c6"]);
});

test("sets have the letters that the text gives them", async ({ app, page }) => {
  await app.open(SETS, "Explain");
  await expect(app.button("Hardest step")).toBeVisible();
  await page.getByRole("slider", { name: "Step" }).fill("11");
  await expect(app.card).toContainText("Set A is r5c2 and r6c2,");
  await app.expectSaying("set A", ["r5c2", "r6c2"]);
  await app.expectSaying("set B", ["r8c1", "r8c2", "r8c8"]);

  // A click on the board or on a tab leaves the arrow keys to the steps.
  await app.cell("r1c1").click();
  await app.press("ArrowRight");
  await app.tab("Explain").click();
  await app.press("ArrowRight");
  await expect(app.card).toContainText("Step 14 of");
});

test("a fish has its own lines hatched, and bands across them", async ({ app, page }) => {
  await app.open(FINNED, "Explain");
  await expect(app.button("Hardest step")).toBeVisible();
  await page.getByRole("slider", { name: "Step" }).fill("15");
  await expect(app.card).toContainText("rows 3 and 9 can go only in columns 5 and 9");
  await app.expectSaying("9 fin", ["r9c7", "r9c8"]);
  expect((await app.cellsSaying("look here")).join("")).toMatch(/^(r[39]c\d){18}$/);
  await expect(page.locator("#bands")).toHaveAttribute("d", "M4.5,0.5 4.5,8.5M8.5,0.5 8.5,8.5");
});
