// Keyboard alone, touch alone, screen readers, and both sizes in both colour schemes.

import { AxeBuilder } from "@axe-core/playwright";
import { CHAIN, CLASSIC, MISTYPED, SOLUTION } from "./puzzles.js";
import { PHONE, expect, test } from "./support.js";

async function tabTo(app, target) {
  for (let stops = 0; stops < 40; stops += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await app.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

test("the board is an ARIA grid with one stop for Tab", async ({ app, page }) => {
  await app.open(CLASSIC);
  await expect(page.getByRole("grid").getByRole("row")).toHaveCount(9);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(app.cell("r1c1")).toHaveAccessibleName("Row 1, column 1: 5, given");
  await tabTo(app, app.cell("r1c1"));
  for (const [key, name] of [
    ["ArrowLeft", "r1c1"],
    ["ArrowDown", "r2c1"],
    ["End", "r2c9"],
    ["ArrowRight", "r2c9"],
    ["Control+End", "r9c9"],
    ["ArrowUp", "r8c9"],
    ["Home", "r8c1"],
  ]) {
    await app.press(key);
    await expect(app.cell(name)).toBeFocused();
    await expect(app.cell(name)).toHaveAttribute("aria-selected", "true");
  }
  await app.press("Tab");
  await expect(app.button("1")).toBeFocused();
});

test("every mode works by keyboard alone", async ({ app, page }) => {
  await app.open();
  await page.keyboard.type(CLASSIC);
  await tabTo(app, app.button("Solve"));
  await app.press("Enter");
  await app.expectDigits(SOLUTION);

  await app.press("Tab", "Enter");
  await expect(app.cell("r9c9")).toBeFocused();
  await app.press("Control+Home", "ArrowRight", "ArrowRight", "p", "4", "p");
  await expect(app.cell("r1c3")).toHaveAccessibleName(/pencil marks 4$/);
  await app.press("1", "c");
  await expect(app.title).toHaveText("1 mistake");
  await app.press("ControlOrMeta+z");
  await expect(app.button("Hint")).toBeEnabled();
  await app.press("h");
  await expect(app.title).toHaveText("Where to look");
  await app.press("Escape");

  await tabTo(app, app.tab("Play"));
  await app.press("ArrowRight");
  await expect(app.card).toContainText("Step 1 of");
  await tabTo(app, app.button("Next step"));
  await app.press("Space");
  await expect(app.card).toContainText("Step 2 of");

  await tabTo(app, app.tab("Explain"));
  await app.press("ArrowRight");
  await tabTo(app, app.button("Step"));
  await app.press("Enter");
  await expect(page.locator("#tries")).toHaveText("1");

  await tabTo(app, app.button("New puzzle"));
  await app.press("Enter", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(app.card).toContainText("Medium");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is entered and played by touch alone", async ({ app, page }) => {
    await app.open();
    await app.cell("r5c5").tap();
    await app.button("7").tap();
    await expect(app.cell("r5c5")).toHaveAccessibleName(/7, given/);
    await app.button("Erase").tap();
    await app.expectDigits(".".repeat(81));

    await app.button("Paste").tap();
    await page.getByRole("textbox").fill(CLASSIC);
    await app.button("Open puzzle").tap();
    await app.button("Play it").tap();
    await app.cell("r1c3").tap();
    for (const name of ["Pencil", "2", "4"]) await app.button(name).tap();
    await expect(app.cell("r1c3")).toHaveAccessibleName(/pencil marks 2, 4$/);
    for (const name of ["Pencil", "4", "Hint"]) await app.button(name).tap();
    await expect(app.cell("r1c3")).toHaveAccessibleName(/4, entry/);
    await expect(app.title).toHaveText("Where to look");
  });

  test("the board and the main button fit on the screen, with nothing off its side", async ({
    app,
    page,
  }) => {
    await app.open(CLASSIC);
    for (const tab of ["Enter", "Play", "Explain", "Watch"]) {
      await app.tab(tab).tap();
      await expect(page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".primary:visible")).toBeInViewport({ ratio: 0.99 });
    }
    await page.setViewportSize({ width: 320, height: 568 });
    for (const tab of ["Enter", "Play", "Explain", "Watch"]) {
      await app.tab(tab).tap();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
  });
});

for (const [name, options] of Object.entries({
  "a light desktop": { colorScheme: "light" },
  "a dark phone": { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(`on ${name}`, () => {
    test.use(options);

    test("an accessibility audit finds nothing in any mode", async ({ app, page }) => {
      test.slow();
      const audit = async () => {
        const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
        expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
      };
      await app.open(MISTYPED);
      await expect(app.title).toHaveText("No solution");
      const isDark = options.colorScheme === "dark";
      await expect(page.locator("#paper")).toHaveCSS(
        "background-color",
        isDark ? "rgb(30, 33, 39)" : "rgb(255, 255, 255)",
      );
      await audit();
      await app.open(CHAIN, "Play");
      await app.click("All marks");
      await audit();
      await app.tab("Explain").click();
      await app.click("Hardest step");
      await audit();
      await app.tab("Watch").click();
      await audit();
      await app.click("New puzzle");
      await audit();
    });
  });
}
