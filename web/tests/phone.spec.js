// Small screens and fingers: what must stay in view, and what must stay in place.

import { CHAIN, CLASSIC, MISTYPED } from "./puzzles.js";
import { PHONE, expect, test } from "./support.js";

/** Where the board and each control are, and whatever is wrong with the screen. */
function survey() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  const isOnTop = (element, y) => {
    const { left, right } = element.getBoundingClientRect();
    return [left + 6, right - 6].every((x) => element.contains(document.elementFromPoint(x, y)));
  };
  const fixed = shown("#grid, header button, #side :is(button, input):not(#card *, #toast *)");
  const point = shown("#point, #sentences > p").slice(0, 1);
  const faults = [...fixed, ...shown("#title, #toast button"), ...point].flatMap((element) => {
    const { top, bottom } = element.getBoundingClientRect();
    // A long first sentence, or one that shares its room with news, must at least start in view.
    const end = element.matches("#sentences > p") ? top + 10 : bottom - 6;
    return isOnTop(element, top + 6) && isOnTop(element, end)
      ? []
      : [`hidden: ${element.textContent}`];
  });
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  if (scrollWidth > clientWidth || scrollHeight > clientHeight) faults.push("the page scrolls");
  if (shown("#grid .mark").some((it) => parseFloat(getComputedStyle(it).fontSize) < 10))
    faults.push("small marks");
  const places = fixed.map((it) => [
    it.id || it.textContent,
    JSON.stringify(it.getBoundingClientRect()),
  ]);
  return { faults, places };
}

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [360, 640],
  [592, 336],
  [1366, 650],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the board, the message and the controls stay in view and in place", async ({
      app,
      page,
    }) => {
      const known = new Map();
      const look = async () => {
        const { faults, places } = await page.evaluate(survey);
        expect(faults).toEqual([]);
        const moved = places.filter(([name, place]) => (known.get(name) ?? place) !== place);
        expect(moved).toEqual([]);
        for (const [name, place] of places) known.set(name, place);
      };
      const press = async (...names) => {
        for (const name of names) {
          await app.button(name).press("Enter");
          await look();
        }
      };
      await app.open(MISTYPED);
      await expect(app.title).toHaveText("No solution");
      await look();
      await app.open(CHAIN, "Play");
      await expect(app.button("Hint")).toBeEnabled();
      await press("All marks", "Restart", "Undo", "Hint", "Name the technique", "Show the step");
      await expect(app.button("5")).toBeVisible();
      await app.tab("Explain").tap();
      await press("Hardest step", "Next step");
      await page.getByRole("slider").press("End");
      await look();
      await app.tab("Watch").tap();
      await page.getByRole("slider").press("End");
      await press("Step");

      await app.button("New puzzle").press("Enter");
      await app.earlierGames.last().scrollIntoViewIfNeeded();
      await expect(app.button("Close")).toBeInViewport({ ratio: 0.99 });
      await app.press("Escape");
      await app.paste(CLASSIC.slice(1));
      await expect(app.button("Open puzzle")).toBeInViewport({ ratio: 0.99 });
    });
  });
}

test.describe("a double tap", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  /** The taps carry their own times, so a busy machine cannot part them. */
  async function tapTwice({ page }, target, between, pause = 0.2) {
    const { x, y, width, height } = await target.boundingBox();
    const finger = { x: x + width / 2, y: y + height / 2 };
    const device = await page.context().newCDPSession(page);
    const tap = async (timestamp) => {
      await device.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [finger],
        timestamp,
      });
      await device.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    };
    const start = Date.now() / 1000;
    await tap(start);
    await between?.();
    await tap(start + pause);
  }

  const state = (page) => page.locator("body").ariaSnapshot();

  test("does nothing to what the first tap brings under the finger", async ({ app, page }) => {
    const once = async (name, settled) => {
      let before;
      await tapTwice(app, app.button(name), async () => {
        await settled();
        before = await state(page);
      });
      expect(await state(page)).toBe(before);
    };
    await app.open();
    await once("Try an example", () => expect(app.title).toHaveText("One solution"));
    await once("Paste", () => expect(page.getByRole("dialog")).toBeVisible());
    await page.getByRole("textbox").fill(MISTYPED);
    await once("Open puzzle", () => expect(app.title).toHaveText("No solution"));
    await once("Undo that", () => expect(app.title).toHaveText("One solution"));
    await once("Play it", () => expect(app.title).toHaveText("51 cells to go"));
  });

  test("on a hint's buttons leaves the game as one tap does", async ({ app }) => {
    await app.open(CLASSIC, "Play");
    for (const name of ["Hint", "Name the technique", "Show the step"]) {
      await expect(app.button(name)).toBeEnabled();
      await app.button(name).press("Enter");
    }
    await tapTwice(app, app.button("Write the 8"));
    await expect(app.title).toHaveText("50 cells to go");
    await app.button("Hint").press("Enter");
    await tapTwice(app, app.button("Close"));
    await app.page.waitForTimeout(700);
    await expect(app.title).toHaveText("50 cells to go");
    await app.expectSaying("entry", ["r1c6"]);
  });

  test("counts twice on a button that stays, and so do two slow taps", async ({ app }) => {
    await app.open();
    await tapTwice(
      app,
      app.button("Try an example"),
      () => expect(app.title).toHaveText("One solution"),
      0.7,
    );
    await expect(app.button("Hide solution")).toBeVisible();
    await app.tab("Explain").click();
    await expect(app.card).toContainText("Step 1 of 51");
    await tapTwice(app, app.button("Next step"));
    await expect(app.card).toContainText("Step 3 of 51");
  });
});
