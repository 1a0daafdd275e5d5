// Two tabs do what a seed says, and a plain model says what each game must then hold.

import { CHAIN, CLASSIC, KILLER, linkOf } from "./puzzles.js";
import { App, expect, test } from "./support.js";

const SEED = Number(process.env.SEED ?? 1);

/** What happens between two starts of the browser, in a random order. */
const ROUND = Object.entries({ move: 14, undo: 5, redo: 2, link: 4, make: 1, reload: 1 }).flatMap(
  ([action, times]) => Array(times).fill(action),
);

/** Park and Miller's generator. It gives a whole number below the bound. */
function randomFrom(seed) {
  let state = seed;
  return (bound) => (state = (state * 48_271) % 2_147_483_647) % bound;
}

/** Unlike a click of the mouse, this waits for no frames, which would take most of the test's time. */
const push = (tab, selector) => tab.page.locator(selector).dispatchEvent("click");

test("no game is lost by two tabs, reloads or a restart of the browser", async ({
  playwright,
  launchOptions,
  site,
}, testInfo) => {
  const random = randomFrom(SEED);
  /** By puzzle: every board from its start on, and which of them is the present. */
  const games = new Map();
  const boardOf = ({ boards, at }) => boards[at];
  const problems = [];
  let browser, tabs;

  async function comeTo(tab, puzzle) {
    const givens = puzzle === KILLER ? ".".repeat(16) : puzzle;
    if (!games.has(puzzle)) games.set(puzzle, { puzzle, boards: [givens], at: 0 });
    tab.game = games.get(puzzle);
    await tab.expectDigits(boardOf(tab.game));
    await push(tab, "#tab-play");
  }

  async function start(puzzle) {
    const profile = testInfo.outputPath("profile");
    browser = await playwright.chromium.launchPersistentContext(profile, launchOptions);
    browser.on("weberror", (error) => problems.push(error.error().message));
    tabs = [browser.pages()[0], await browser.newPage()].map((page) => new App(page, site));
    // They begin in one game.
    for (const tab of tabs) await actions.link(tab, puzzle);
  }

  const actions = {
    async move(tab) {
      const { game } = tab;
      const board = boardOf(game).split("");
      const blanks = [...board.keys()].filter((cell) => board[cell] === ".");
      if (blanks.length === 0) return;
      const cell = blanks[random(blanks.length)];
      const digit = String(1 + random(Math.sqrt(board.length)));
      await tab.cells.nth(cell).click({ force: true });
      await tab.press(digit);
      game.boards.splice(++game.at, Infinity, board.with(cell, digit).join(""));
    },
    async undo(tab) {
      await tab.press("ControlOrMeta+z");
      tab.game.at = Math.max(0, tab.game.at - 1);
    },
    async redo(tab) {
      await tab.press("ControlOrMeta+y");
      tab.game.at = Math.min(tab.game.boards.length - 1, tab.game.at + 1);
    },
    async link(tab, puzzle = [CLASSIC, CHAIN, KILLER][random(3)]) {
      await tab.page.goto(site + (puzzle === KILLER ? linkOf(puzzle) : `#p=${puzzle}`));
      await comeTo(tab, puzzle);
    },
    async make(tab) {
      await push(tab, "#new");
      await push(tab, "#levels [value=easy]");
      await expect(tab.page.locator("#new-dialog")).toBeHidden();
      await comeTo(tab, await tab.digits());
    },
    reload: (tab) => tab.reload(),
  };

  try {
    for (const puzzle of [CLASSIC, KILLER]) {
      await start(puzzle);
      for (const left = [...ROUND]; left.length > 0;) {
        const [action] = left.splice(random(left.length), 1);
        await actions[action](tabs[random(2)]);
        for (const tab of tabs) await tab.expectDigits(boardOf(tab.game));
      }
      await browser.close();
    }

    await start(CLASSIC);
    const [tab] = tabs;
    await push(tab, "#new");
    await expect(tab.earlierGames, "each game is there once").toHaveCount(games.size - 1);
    await tab.press("Escape");
    for (const game of games.values()) {
      await actions.link(tab, game.puzzle);
      // One more than it has moves, which must do nothing.
      for (let undos = game.at + 1; undos > 0; undos -= 1) {
        await actions.undo(tab);
        await tab.expectDigits(boardOf(game));
      }
    }
    expect(problems).toEqual([]);
  } finally {
    await browser?.close();
  }
});
