// Long work leaves the page alive, can be cancelled, and never overwrites what came after it.

import { CLASSIC, HARDEST, MISTYPED } from "./puzzles.js";
import { expect, holdBack, test } from "./support.js";

async function releaseAndWait(page) {
  await page.evaluate(() => window.release());
  await page.waitForTimeout(700);
}

test("the engine runs in a worker", async ({ app, page }) => {
  await app.open(CLASSIC);
  await expect(app.title).toHaveText("One solution");
  expect(page.workers()).toHaveLength(1);
});

test("the explanation of a very hard puzzle can be stopped and continued", async ({
  app,
  page,
}) => {
  await holdBack(page, "advancePath");
  await app.open(HARDEST, "Explain");
  await app.click("Stop");
  await expect(page.locator("#path-rating")).toContainText("Stopped after");
  await app.click("Continue");
  await expect(page.locator("#path-rating")).toContainText("so far");
  await app.tab("Watch").click();
  await app.click("Step");
  await expect(page.locator("#tries")).toHaveText("1");
  await expect(page.locator("#guesses")).toHaveText(/^[1-9]/);
});

test("cancelling a hint ends its worker", async ({ app, page }) => {
  await holdBack(page, "hint");
  await app.open(CLASSIC, "Play");
  await app.click("Hint");
  await expect(app.title).toHaveText("Thinking…");
  await expect.poll(() => page.workers().length).toBe(2);
  await app.click("Cancel");
  await expect.poll(() => page.workers().length).toBe(1);
  await expect(app.title).toHaveText("51 cells to go");
  await app.click("Check");
  await expect(app.title).toHaveText("All right so far");
});

test("a hint for an earlier position is dropped", async ({ app, page }) => {
  await holdBack(page, "hint");
  await app.open(CLASSIC, "Play");
  await app.click("Hint");
  await app.write("r1c6", "8");
  await releaseAndWait(page);
  await expect(app.title).toHaveText("50 cells to go");
});

test("a verdict on an earlier board is dropped", async ({ app, page }) => {
  await holdBack(page, "verdict");
  await app.open(MISTYPED);
  await expect(app.title).toHaveText("Checking…");
  await app.write("r1c2", "3");
  await releaseAndWait(page);
  await expect(app.title).toHaveText("One solution");
  await app.expectSaying("suspect", []);
});

test("Cancel, or closing the dialog, stops the making of a puzzle", async ({ app, page }) => {
  await holdBack(page, "generate");
  await app.open(CLASSIC);
  await app.click("New puzzle");
  await page.getByRole("button", { name: /^Easy/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Making an easy puzzle…");
  await app.click("Cancel");
  await expect(page.locator("#new-progress")).toBeEmpty();
  await page.getByRole("button", { name: /^Easy/ }).click();
  await app.press("Escape");
  await releaseAndWait(page);
  await app.expectDigits(CLASSIC);
});

test("once it has loaded, the page needs no network", async ({ app, context }) => {
  await app.open(CLASSIC, "Play");
  await app.page.evaluate(() => document.fonts.ready);
  await context.setOffline(true);
  await app.click("Hint");
  await expect(app.title).toHaveText("Where to look");
});

test("a browser that cannot run the engine is told so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.site);
  await expect(app.title).toHaveText("The engine did not load");
});
