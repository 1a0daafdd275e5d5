// Other sizes and rules, and true candidates.

import { AxeBuilder } from "@axe-core/playwright";
import { hand } from "./pictures.js";
import { CLASSIC, JIGSAW, KILLER, KILLER_SOLUTION, SIXTEEN, TWO_WAYS, linkOf } from "./puzzles.js";
import { PHONE, expect, holdBack, test } from "./support.js";

const DRAWN = JSON.stringify({
  size: 4,
  title: "<i id=x>Dots</i>",
  author: "<b id=x>",
  ruleset: "Mind the <u id=x>knight</u>.",
  grid: Array.from({ length: 4 }, () => [{}, {}, {}, {}]),
  ratio: [{ cells: ["R1C1", "R2C1"] }],
  difference: [{ cells: ["R1C2", "R1C3"] }],
  thermometer: [{ lines: [["R4C2", "R4C3", "R4C4"]] }],
  sandwichsum: [{ cell: "R2C0", value: "0" }],
});

test("a killer is played, checked, kept and solved", async ({ app, page }) => {
  await app.open();
  await app.paste(KILLER);
  await expect(app.title).toHaveText("One solution");
  await expect(page.locator("#over text")).toHaveText(["6", "7", "7", "4", "6", "5", "5"]);
  await expect(app.card).toContainText(/4×4 killer.*cage/is);
  await app.click("Solve");
  await app.expectDigits(KILLER_SOLUTION);

  await app.click("Play it", "All marks");
  await expect(page.locator("#keypad button")).toHaveText(["1", "2", "3", "4"]);
  await app.write("r1c2", "5", "2");
  // Only their cage joins these two cells.
  await app.write("r2c1", "1");
  await expect(app.cell("r3c1")).toHaveAccessibleName(/marks 2, 3, 4$/);
  await app.write("r3c1", "1");
  await app.expectSaying("clashes", ["r2c1", "r3c1"]);
  await app.click("Check");
  await app.expectSaying("wrong", ["r1c2", "r2c1", "r3c1"]);
  await app.click("Hint");
  await expect(app.card).toContainText("Hint is only for classic 9×9 puzzles");

  await app.reload();
  await app.expectDigits(".2..1...1.......");
  await app.click("Undo");
  await app.expectDigits(".2..1...........");
  // No digit repeats in this grid, but its sums are wrong.
  for (const [digits, words] of [
    ["1234341221434321", "breaks a rule"],
    [KILLER_SOLUTION, "Well done"],
  ]) {
    await app.press("Escape");
    await app.click("Restart");
    await app.cell("r1c1").click();
    for (const [cell, digit] of [...digits].entries()) {
      await app.press(digit, ...(cell % 4 < 3 ? ["ArrowRight"] : ["ArrowDown", "Home"]));
    }
    await expect(app.card).toContainText(words);
  }
  for (const tab of ["Explain", "Watch"]) {
    await app.tab(tab).click();
    await expect(app.card).toContainText(`${tab} is only for classic 9×9 puzzles`);
  }
});

test("its figures, words and link come with a puzzle, in dark and in print", async ({
  app,
  page,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await hand(page, "drop", { name: "a.json", mimeType: "", buffer: Buffer.from(DRAWN) });
  await expect(app.toast).toContainText('The prose mentions "knight"');
  await app.click("Share");
  await expect(page.locator("#share-link")).toHaveValue(/#v=[\w%-]+$/);
  const link = await page.locator("#share-link").inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(`${link}.`);

  await expect(app.title).toHaveText("Several solutions");
  const words = /“<i id=x>Dots<\/i>” by <b id=x>.*Black dot.*Mind the <u id=x>knight/s;
  await expect(app.card).toContainText(words);
  await expect(page.locator("#x")).toHaveCount(0);
  await expect(page.locator("#under path").first()).toBeAttached();
  const fills = await page
    .locator("#over path")
    .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).fill));
  expect(fills.toSorted()).toEqual(["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  const [board, clue, grid] = await Promise.all(
    ["#board", "#over text", "#grid"].map((part) => page.locator(part).boundingBox()),
  );
  expect([clue.x > board.x, clue.x + clue.width < grid.x]).toEqual([true, true]);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);

  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#caption")).toContainText(words);
  const pdf = await page.pdf({ format: "A4" });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a puzzle whose rule may be unread is not blamed, and can be played", async ({
  app,
  page,
}) => {
  const killercage = [{ cells: ["R3C1", "R3C2"], value: "2" }];
  await page.goto(app.site + linkOf(JSON.stringify({ ...JSON.parse(DRAWN), killercage })));
  await expect(app.title).toHaveText("No solution");
  await expect(page.locator("#sentences p").first()).toContainText("may not have been read");
  await app.click("Play it");
  await app.write("r1c1", "1");
  await expect(app.card).toContainText(/15 cells to go.*cannot be checked/s);
  await expect(app.button("Check")).toBeDisabled();
});

test("a link opens in its documented form, but not if it is cut short", async ({ app, page }) => {
  // Links of this form must always open, so never edit it.
  await page.goto(
    `${app.site}#v=eJwlyDEKgDAMBdAblf6fnMBsDg71AKGDqFOFDnbK2aU4PXhpv-pzhA5NW1vaOHpa77PXN3LOyAAoIiQlRYGpaxQafuicqEsUMc4UU0cUNcxUo-MD2mkdEA`,
  );
  await app.expectDigits("...442.3.4.131..");
  await expect(page.locator("#detail")).toHaveText("4×4 jigsaw");
  await expect(page.locator("#region-lines")).toHaveAttribute("d", /^M1,1 1,3/);
  await page.goto(app.site + linkOf(KILLER).slice(0, -4));
  await expect(app.toast).toContainText("cut short or damaged");
  await app.paste(app.site + linkOf(KILLER));
  await expect(page.locator("#detail")).toHaveText("4×4 killer");
  await expect(app.toast).not.toContainText("cut short");
  await expect(page).toHaveURL(app.site);
});

test("a link's bare cells give its size, and it may unpack to 1 MiB", async ({ app, page }) => {
  // Its first 81 cells would pass for a classic puzzle.
  await page.goto(app.site + linkOf(CLASSIC + "A".padEnd(19, ".")));
  await expect(page.locator("#detail")).toHaveText("10×10");
  await page.goto(app.site + linkOf(KILLER.padEnd(2 ** 20 + 1, "\n")));
  await expect(app.toast).toContainText("larger than the limit of 1 MiB");
  await page.goto(app.site + linkOf(KILLER.padEnd(2 ** 20, "\n")));
  await expect(page.locator("#detail")).toHaveText("4×4 killer");
});

test("a link that waits for its engine does not displace a later puzzle", async ({ app, page }) => {
  const asked = new Promise((resolve) => page.route("**/full-*.wasm", resolve));
  await page.goto(app.site + linkOf(KILLER));
  await app.click("Try an example");
  await expect(page).toHaveURL(app.site);
  await expect(app.toast).toContainText("Opening the link");
  await (await asked).continue();
  await expect(app.toast).toBeHidden();
  await app.expectDigits(CLASSIC);
  await page.goBack();
  await expect(page.locator("#detail")).toHaveText("4×4 killer");
});

test("a game whose engine is missing is locked, and opens at the next try", async ({
  app,
  page,
}) => {
  await page.goto(app.site + linkOf(KILLER));
  await app.click("Play it");
  await app.write("r1c1", "1");
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.route("**/full-*.wasm", (route) => route.fulfill({ body: "Sign in" }), { times: 1 });
  await app.reload();
  await expect(app.card).toContainText(/cannot be shown.*did not load/s);
  await app.press("ControlOrMeta+z");
  await app.click("Try again");
  await app.expectDigits("1".padEnd(16, "."));
});

test("a text gives its size and its regions, or the reason why it cannot", async ({
  app,
  page,
}) => {
  await app.open();
  const regions = ["111222333", "444555666", "777888999"].map((row) => row.repeat(3)).join("");
  const jigsaw = `${CLASSIC}${regions.replace("111222333111222333", "111122333112222333")}`;
  for (const [text, kind] of [
    [".1....2..3....3.", "4×4"],
    ["12345678".padEnd(64, "."), "8×8"],
    [jigsaw, "9×9 jigsaw"],
    [JIGSAW, "4×4 jigsaw"],
  ]) {
    await app.paste(text);
    await expect(page.locator("#detail")).toHaveText(kind);
  }
  await app.paste(KILLER.replace("Cage~7", "Cage~2"));
  await expect(app.title).toHaveText("No solution");
  await expect(app.card).toContainText("cage at r1c2");
  await app.paste(".Shape~4x4.Teleport~R1C1~R2C2");
  await expect(page.getByRole("alert")).toContainText("Teleport");
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test("the keys of a large grid are in its alphabet, and in view", async ({ app, page }) => {
    const numbers = Array.from(SIXTEEN, (it) => Number.parseInt(it, 17) || ".").join(" ");
    for (const [text, keys, twelve] of [
      [SIXTEEN, ["c"], "C"],
      [numbers, ["1", "2"], "12"],
    ]) {
      await page.goto(app.site + linkOf(text));
      await app.button("Play it").press("Enter");
      await app.write("r1c1", ...keys);
      await expect(app.cell("r1c1")).toHaveText(twelve);
      await app.cell("r1c3").tap();
      for (const name of ["Pencil", twelve, "7", "Pencil"]) await app.button(name).press("Enter");
      await expect(app.cell("r1c3")).toHaveAccessibleName(new RegExp(`marks 7, ${twelve}$`));
      await expect(page.locator(".key.marked")).toHaveText(["7", twelve]);
      for (const part of [page.locator("#grid"), app.title, app.button("Check")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
});

test("a new puzzle has the size and rules asked for, and is listed and saved", async ({
  app,
  page,
}) => {
  await app.open();
  await app.click("New puzzle");
  await page.getByLabel("Size").selectOption("5");
  await page.getByRole("button", { name: /^Easy/ }).click();
  await expect(page.locator("#new-progress")).toContainText(/No puzzle was made.*jigsaw/);
  await page.getByLabel("Size").selectOption("6");
  await page.getByText("More rules").click();
  await page.getByLabel("Killer").check();
  await page.getByRole("button", { name: /^Medium/ }).click();
  await expect(page.locator("#detail")).toHaveText("Medium · 6×6 killer");
  await app.write("r1c1", "6");

  const [saved] = await page.evaluate(() =>
    Object.keys(localStorage).flatMap((key) =>
      key === "ninefold" ? [] : JSON.parse(localStorage[key]),
    ),
  );
  expect(saved).toMatchObject({
    version: 2,
    puzzle: expect.stringMatching(/^\.Shape~6x6\.Cage/),
    variant: { givens: Array(36).fill(0), kind: "6×6 killer", level: "medium" },
    entries: [6, ...Array(35).fill(0)],
  });
  await app.open(CLASSIC);
  await app.reload();
  await app.click("New puzzle");
  await expect(app.earlierGames).toHaveText(/35 cells to goMedium · 6×6 killer/);
  await app.earlierGames.click();
  await app.expectDigits("6".padEnd(36, "."));
});

test("a saved variant that the engine cannot read is kept", async ({ app, page }) => {
  const none = Array.from({ length: 16 }, () => []);
  const [givens, entries] = [Array(16).fill(0), Array(16).fill(1)];
  const game = { version: 2, time: 0, puzzle: ".Shape~4x4.Teleport~R1C1", entries };
  const text = JSON.stringify({
    ...game,
    variant: { givens },
    marks: none,
    rubbed: none,
    past: [],
    future: [],
  });
  const place = JSON.stringify({ version: 2, id: "a", mode: "play" });
  await app.openWith({ "ninefold.game.a": text, ninefold: place });
  await expect(app.card).toContainText(/cannot be shown.*Teleport/s);
  await app.paste(CLASSIC);
  await app.click("New puzzle");
  await expect(app.earlierGames).toContainText("Filled in");
  expect(await page.evaluate(() => localStorage["ninefold.game.a"])).toBe(text);
});

test("true candidates are shown for a classic puzzle, and for a variant", async ({ app, page }) => {
  await app.open(TWO_WAYS);
  await app.click("Candidates");
  await app.expectSaying("pencil marks 1, 3", ["r4c6", "r4c9", "r5c6", "r5c9"]);
  await app.paste(".Shape~4x4.Cage~3~R1C1~R1C2");
  await expect(page.locator("#detail")).toHaveText("4×4 killer");
  await app.click("Candidates");
  await app.expectSaying("marks 3, 4", ["r1c3", "r1c4", "r2c1", "r2c2"]);
});

test("a slow search leaves the puzzle playable, and can be stopped", async ({ app, page }) => {
  await holdBack(page, "solve");
  await page.goto(app.site + linkOf(KILLER));
  await app.click("Play it");
  await app.write("r1c1", "1");
  await expect(app.title).toHaveText("15 cells to go");
  await app.tab("Enter").click();
  await app.click("Stop");
  await expect(app.title).toHaveText("Not decided");
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => window.release());
  await app.click("Search on");
  await expect(app.title).toHaveText("One solution");
});

test("the search for a cause can be stopped, and the verdict stays", async ({ app, page }) => {
  await holdBack(page, "diagnose");
  await page.goto(app.site + linkOf(KILLER.replace("Cage~7", "Cage~2")));
  await expect(app.card).toContainText("Looking for the cause");
  await app.click("Stop");
  await expect(app.card).toContainText(/No solution.*was stopped/s);
  await expect.poll(() => page.workers().length).toBe(0);
});
