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

const sameGame = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** Version 1 had one past for all its games. Gives each game's moments, the latest first. */
function gamesOf({ game, past, shelf }) {
  const games = [[{ game }]];
  for (const moment of past.toReversed()) {
    if (moment.change === "puzzle") games.push([]);
    games.at(-1).push(moment);
  }
  const shelved = shelf.filter((it) => !games.some(([last]) => sameGame(last.game, it)));
  const all = [...games, ...shelved.map((it) => [{ game: it }])];
  return all.filter(([last]) => /\d/.test(last.game.givens));
}

const FIRST = readFileSync(new URL("saved-version-1.json", import.meta.url), "utf8");
const SAVED = [...released(/saved-\w+\.json$/), ["saved-version-1.json", JSON.parse(FIRST)]];

for (const [name, saved] of SAVED) {
  const games = gamesOf(saved);
  for (const [index, [last, ...past]] of games.entries()) {
    test(`game ${index + 1} of ${name} opens with every moment of its past`, async ({ app }) => {
      await app.openWith({ ninefold: JSON.stringify(saved) });
      // The second load reads what the first has written.
      await app.reload();
      await expect(app.tab(saved.mode)).toHaveAttribute("aria-selected", "true");
      await expect(app.toast).toBeHidden();
      if (index > 0) {
        await app.click("New puzzle");
        await expect(app.earlierGames).toHaveCount(games.length - 1);
        await app.earlierGames.nth(index - 1).click();
      }
      await expectGame(app, last.game);
      for (const moment of past) {
        // Elsewhere the givens are locked, against undo too.
        if (moment.change === "clue") await app.tab("Enter").click();
        await app.click("Undo");
        await expectGame(app, moment.game);
      }
      await expect(app.button("Undo")).toBeDisabled();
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
