// The games that each release saved or exported, and the links that it shared, open whole.

import { readFileSync, readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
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

/** A game of version 2, after some of its steps, in the form that `expectGame` takes. */
function after(steps, { puzzle, variant, ...work }) {
  const [entries, marks] = [[...work.entries], [...work.marks]];
  for (const [cell, entry, digits] of steps.flatMap((step) => step.cells)) {
    [entries[cell], marks[cell]] = [entry, digits];
  }
  return {
    givens: variant ? lineOf(variant.givens) : puzzle,
    entries: lineOf(entries),
    marks: marks.map((digits) => digits.join("")),
  };
}

const lineOf = (digits) => digits.map((digit) => digit || ".").join("");

/** Goes to the end of a game's future and back to its start, and then erases its entries. */
async function expectHistory(app, game) {
  await expectGame(app, after([], game));
  for (const [steps, there, back] of [
    [game.future.toReversed(), "Redo", "Undo"],
    [game.past.toReversed(), "Undo", "Redo"],
  ]) {
    for (const index of steps.keys()) {
      await app.click(there);
      await expectGame(app, after(steps.slice(0, index + 1), game));
    }
    await expect(app.button(there)).toBeDisabled();
    await app.click(...steps.map(() => back));
  }
  for (const [cell, entry] of game.entries.entries()) {
    if (!entry) continue;
    await app.cells.nth(cell).click({ force: true });
    await app.click("Erase");
  }
  const marks = game.marks.map((digits, cell) => [...digits, ...game.rubbed[cell]].toSorted());
  await expectGame(app, after([], { ...game, marks, entries: game.entries.map(() => 0) }));
  // A killer has one solution only if its cages have come too.
  await app.tab("Enter").click();
  await expect(app.title).toHaveText("One solution");
  await expect(app.card).toContainText(game.variant?.title ?? "");
}

/** Opens each from the list of earlier games, where it is known by its number of cells. */
async function expectListed(app, games) {
  for (const game of games) {
    const thumbnail = app.page.locator(`i:nth-child(${game.entries.length}):last-child`);
    await app.earlierGames.filter({ has: thumbnail }).click();
    await expectHistory(app, game);
    await app.click("New puzzle");
  }
}

for (const [name, storage] of released(/storage\.json$/)) {
  test(`the games of ${name} open with their past and future`, async ({ app }) => {
    const { id, mode } = JSON.parse(storage.ninefold);
    const { ninefold: _, [`ninefold.game.${id}`]: open, ...others } = storage;
    await app.openWith(storage);
    await expect(app.tab(mode)).toHaveAttribute("aria-selected", "true");
    await expect(app.toast).toBeHidden();
    await expectHistory(app, JSON.parse(open));
    await app.click("New puzzle");
    await expectListed(
      app,
      Object.values(others).map((text) => JSON.parse(text)),
    );
  });
}

for (const [name, { games }] of released(/exported\.json$/)) {
  test(`the games of ${name} are imported with their past and future`, async ({ app, page }) => {
    await app.open();
    const chooser = page.waitForEvent("filechooser");
    await app.click("New puzzle", "Import games");
    await (await chooser).setFiles(fileURLToPath(new URL(name, RELEASES)));
    await expect(page.locator("#backup-outcome")).toHaveText(`Imported ${games.length} games.`);
    await expectListed(app, games);
  });
}

for (const [name, links] of released(/links\.json$/)) {
  for (const [index, { link, words = [], ...game }] of links.entries()) {
    test(`link ${index + 1} of ${name} opens its puzzle`, async ({ app, page }) => {
      await page.goto(app.site + link);
      await expect(app.title).toHaveText("One solution");
      for (const text of words) await expect(app.card).toContainText(text);
      await expectGame(app, game);
    });
  }
}
