// The games that each release saved, and the links that it shared, open whole.

import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "./support.js";

const RELEASES = new URL("../../releases/", import.meta.url);

function released(pattern) {
  const names = readdirSync(RELEASES, { recursive: true }).filter((name) => pattern.test(name));
  expect(names).not.toEqual([]);
  return names.map((name) => [name, JSON.parse(readFileSync(new URL(name, RELEASES), "utf8"))]);
}

/** Checks every cell. Play shows all of a game, but for a Sukaku, which cannot be played. */
async function expectGame(app, { givens, entries, marks, sukaku }) {
  const expected = [...givens].map((given, cell) => {
    if (given !== ".") return `given ${given}`;
    if (entries && entries[cell] !== ".") return `entry ${entries[cell]}`;
    return `marks ${(sukaku ?? marks)?.[cell] ?? ""}`;
  });
  const shown = () =>
    app.cells.evaluateAll((cells) =>
      cells.map(({ classList, textContent }) => {
        const ink = ["given", "entry"].find((name) => classList.contains(name));
        return `${ink ?? "marks"} ${textContent}`;
      }),
    );
  await app.tab(sukaku ? "Enter" : "Play").click();
  await expect.poll(shown).toEqual(expected);
}

async function expectMoment(app, { mode, game }) {
  await expect(app.tab(mode)).toHaveAttribute("aria-selected", "true");
  await expectGame(app, game);
}

for (const [name, saved] of released(/saved-\w+\.json$/)) {
  async function load(app) {
    await app.open();
    await app.page.evaluate(
      (text) => localStorage.setItem("ninefold", text),
      JSON.stringify(saved),
    );
    await app.reload();
  }

  test(`${name} opens with its game and every moment of its past`, async ({ app }) => {
    await load(app);
    await expectMoment(app, saved);
    await expect(app.toast).toBeHidden();
    for (const moment of saved.past.toReversed()) {
      // Elsewhere the givens are locked, against undo too.
      if (moment.change === "clue") await app.tab("Enter").click();
      await app.click("Undo");
      await expectMoment(app, moment);
    }
  });

  for (const [index, game] of saved.shelf.entries()) {
    test(`${name} opens with game ${index + 1} of its shelf`, async ({ app, page }) => {
      await load(app);
      await app.click("New puzzle");
      await page.locator("#earlier-games button").nth(index).click();
      await expectGame(app, game);
    });
  }
}

for (const [name, links] of released(/links\.json$/)) {
  for (const [index, { link, ...game }] of links.entries()) {
    test(`link ${index + 1} of ${name} opens its puzzle`, async ({ app, page }) => {
      await page.goto(app.site + link);
      await expect(app.title).toHaveText("One solution");
      await expectGame(app, game);
    });
  }
}
