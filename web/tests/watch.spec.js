import { CLASSIC, MISTYPED, SOLUTION } from "./puzzles.js";
import { expect, test } from "./support.js";

test("single steps show each try, placement and rejection", async ({ app, page }) => {
  await app.open(CLASSIC, "Watch");
  await app.click("Step");
  await expect(app.card).toContainText("Try 1 in r1c3: it fits.");
  await app.click("Step");
  await expect(app.card).toContainText("Write 1 in r1c3");
  await app.click("Step");
  await expect(app.card).toContainText("Try 1 in r1c4");
  await app.expectSaying("rejected", ["r1c4"]);
  await expect(page.locator("#tries")).toHaveText("2");
  await expect(page.locator("#undos")).toHaveText("0");
});

test("the search runs, pauses, speeds up and ends with its counts", async ({ app, page }) => {
  await app.open(CLASSIC, "Watch");
  const tries = page.locator("#tries");
  await app.click("Start");
  await expect.poll(async () => Number(await tries.textContent())).toBeGreaterThan(3);
  await app.click("Pause");
  await expect(async () => {
    const paused = await tries.textContent();
    await page.waitForTimeout(600);
    expect(await tries.textContent()).toBe(paused);
  }).toPass({ timeout: 10_000 });

  await page.getByRole("slider", { name: "Speed" }).press("End");
  await app.click("Resume");
  await expect(app.title).toHaveText("Solved");
  await app.expectDigits(SOLUTION);
  await expect(page.locator("#counts dd")).toHaveText(["37,652", "4,157", "0"]);

  await app.click("Reset");
  await app.expectDigits(CLASSIC);
  await expect(tries).toHaveText("0");
});

test("the search of a puzzle with no solution runs out", async ({ app, page }) => {
  await app.open(MISTYPED, "Watch");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await app.click("Start");
  await expect(app.title).toHaveText("No solution");
  await app.expectDigits(MISTYPED);
});
