// What the browser stores, and the ways back to a game that has been replaced.

import { readFileSync } from "node:fs";
import { CHAIN, CLASSIC, SOLUTION, SUKAKU, TWO_WAYS, XY_WING, withCell } from "./puzzles.js";
import { expect, test } from "./support.js";

/** Written by the first release. Never edit it: add a file for each new version. */
const VERSION_1 = readFileSync(new URL("saved-version-1.json", import.meta.url), "utf8");
const PLAYED = withCell(CLASSIC, "r1c3", 4);

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

const BLANKS = ".".repeat(81);

/** A saved game as docs/web.md describes it. */
function saved(puzzle, entries = BLANKS, more = {}) {
  const none = Array.from(puzzle, () => []);
  return JSON.stringify({
    version: 2,
    time: Date.UTC(2026, 2, 4, 12),
    puzzle,
    entries: Array.from(entries, (digit) => Number(digit) || 0),
    marks: none,
    rubbed: none,
    past: [],
    future: [],
    ...more,
  });
}

async function storedGames(page) {
  const items = Object.entries(await stored(page));
  return items.filter(([key]) => key.startsWith("ninefold.game.")).map(([, text]) => text);
}

/** Fills the real storage to its last few characters. */
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", (localStorage.filler ?? "") + "x".repeat(size));
      } catch {
        // The next is half as long.
      }
    }
  });

async function startGame(app) {
  await app.open(CLASSIC, "Play");
  await app.write("r1c3", "4");
}

async function resumeEarlierGame(app) {
  await app.click("New puzzle");
  await app.page.getByRole("button", { name: /50 cells to go/ }).click();
}

test("the position, the mode and undo survive a reload", async ({ app }) => {
  await startGame(app);
  await app.write("r1c4", "Shift+Digit6");
  await app.reload();
  await app.expectDigits(PLAYED);
  await expect(app.cell("r1c4")).toHaveAccessibleName(/pencil marks 6$/);
  await app.click("Undo", "Undo");
  await app.expectDigits(CLASSIC);
});

test("a game is saved in the documented form", async ({ app, page }) => {
  await app.open(CLASSIC, "Play");
  await app.write("r1c4", "Shift+Digit6", "Shift+Digit2");
  await app.write("r1c3", "2", "Delete", "ControlOrMeta+z");
  const inR1c4 = (digits) => Array.from(CLASSIC, (_, cell) => (cell === 3 ? digits : []));
  const work = {
    time: expect.any(Number),
    marks: inR1c4([6]),
    rubbed: inR1c4([2]),
    past: JSON.parse(`[{"cells":[[3,0,[],[]]]}, {"cells":[[3,0,[6],[]]]},
      {"cells":[[2,0,[],[]],[3,0,[2,6],[]]]}]`),
    future: JSON.parse(`[{"cells":[[2,0,[],[]],[3,0,[2,6],[]]]}]`),
  };
  const expected = { ...JSON.parse(saved(CLASSIC, withCell(BLANKS, "r1c3", 2))), ...work };
  expect((await storedGames(page)).map(JSON.parse)).toEqual([expected]);

  await app.open(SUKAKU, "Enter");
  await app.write("r4c6", "1");
  const edited = await page.evaluate(() => localStorage[`ninefold.game.${history.state.id}`]);
  const { sukaku, past } = JSON.parse(edited);
  expect([sukaku[35], past]).toEqual([[1, 3], [{ puzzle: TWO_WAYS, cells: [] }]]);
});

const REPLACEMENTS = {
  "a link": (app) => app.open(CHAIN),
  "a paste": (app) => app.paste(CHAIN),
  "a new puzzle": async (app) => {
    await app.click("New puzzle");
    await app.page.getByRole("button", { name: /^Easy/ }).click();
  },
  "clearing the grid": async (app) => {
    await app.tab("Enter").click();
    await app.click("Clear");
    await app.expectDigits(".".repeat(81));
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`after ${name}, undo stops, and the notice and Back lead to the game before`, async ({
    app,
    page,
  }) => {
    await startGame(app);
    await replace(app);
    await app.click("Undo that");
    await app.tab("Play").click();
    await app.expectDigits(PLAYED);

    await replace(app);
    await expect(app.button("Undo that")).toBeVisible();
    const replacement = await app.digits();
    await expect(app.button("Undo")).toBeDisabled();
    await app.press("ControlOrMeta+z", "ControlOrMeta+z");
    await app.reload();
    await app.expectDigits(replacement);
    await page.goBack();
    await app.tab("Play").click();
    await app.expectDigits(PLAYED);
    await app.click("Undo");
    await app.expectDigits(CLASSIC);
  });
}

test("Back and Forward change the board with the address", async ({ app, page }) => {
  await startGame(app);
  await app.open(CHAIN);
  await app.expectDigits(CHAIN);
  await page.goBack();
  await expect(page).toHaveURL(`${app.site}#p=${CLASSIC}`);
  await app.expectDigits(PLAYED);
  await page.goForward();
  await app.expectDigits(CHAIN);
});

test("Explain keeps its place, and Watch its search, until the puzzle changes", async ({
  app,
  page,
}) => {
  await app.open(CLASSIC, "Explain");
  await expect(app.card).toContainText("Step 1 of 51");
  await app.click("Next step", "Next step");
  await app.tab("Watch").click();
  await app.click("Step", "Step", "Step");
  await expect(page.locator("#tries")).toHaveText("2");
  await app.tab("Play").click();
  await app.write("r1c3", "4");
  await app.click("Hint");
  await app.tab("Explain").click();
  await expect(app.card).toContainText("Step 3 of 51");
  await app.tab("Watch").click();
  await app.click("Step");
  await expect(app.card).toContainText("Try 2 in r1c4");
  await app.open(XY_WING, "Watch");
  await expect(page.locator("#tries")).toHaveText("0");
  await app.tab("Explain").click();
  await expect(app.card).toContainText("Step 1 of");
});

test("solved games never push out an unfinished one", async ({ app }) => {
  const games = Array.from({ length: 60 }, (_, cell) => [
    `ninefold.game.${cell}`,
    saved(SOLUTION.split("").with(cell, ".").join(""), SOLUTION, { time: Date.now() }),
  ]);
  await app.openWith({ ...Object.fromEntries(games), "ninefold.game.old": saved(XY_WING) });
  await startGame(app);
  await app.click("New puzzle");
  await expect(app.earlierGames.first()).toHaveText("Not startedHard · 4 Mar 2026");
  await expect(app.earlierGames.nth(1)).toContainText("SolvedEasy");
  await app.click("Show more", "Show more");
  await expect(app.earlierGames).toHaveCount(61);
});

test("an earlier game can be removed, and restored while the list is open", async ({ app }) => {
  await startGame(app);
  await app.open(CHAIN);
  await app.click("New puzzle", "Remove", "Restore");
  await app.reload();
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
  await app.click("New puzzle", "Remove");
  await app.reload();
  await app.click("New puzzle");
  await expect(app.earlierGames).toHaveCount(0);
});

test("entries survive a mended clue, and make way for a puzzle typed over them", async ({
  app,
  page,
}) => {
  await startGame(app);
  await app.tab("Enter").click();
  await app.write("r1c2", "Delete");
  await app.click("Resume game");
  await app.expectDigits(withCell(PLAYED, "r1c2", "."));

  await app.tab("Enter").click();
  await app.cell("r1c1").click();
  await page.keyboard.type(CHAIN);
  await app.click("Play it");
  await app.expectDigits(CHAIN);
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
});

test("a link to a puzzle in progress resumes its game", async ({ app }) => {
  await startGame(app);
  await app.open(CHAIN);
  await app.expectDigits(CHAIN);
  await app.open(CLASSIC);
  await app.expectDigits(PLAYED);
});

test("two tabs follow each other's moves in one game, with one undo history", async ({ app }) => {
  await startGame(app);
  const other = await app.openAnother();
  await other.write("r1c4", "6");
  await app.expectDigits(withCell(PLAYED, "r1c4", 6));
  await app.write("r1c6", "8");
  await app.open(CHAIN);
  await other.expectDigits(withCell(withCell(PLAYED, "r1c4", 6), "r1c6", 8));
  await other.click("Undo", "Undo");
  await other.page.close();
  await app.click("New puzzle");
  await expect(app.earlierGames).toHaveText([/50 cells to go/]);
});

test("a typed puzzle outlasts what another tab does", async ({ app, page }) => {
  const other = await app.openAnother(CHAIN);
  await app.open();
  await app.click("Clear");
  await app.cell("r1c1").click();
  await page.keyboard.type(CLASSIC);
  await other.click("Play it");
  await app.reload();
  await app.expectDigits(CLASSIC);
  await other.click("New puzzle");
  await other.earlierGames.click();
  await other.expectDigits(CLASSIC);
});

test("a tab that has missed another's moves does not overwrite them", async ({ app, page }) => {
  await page.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  await startGame(app);
  const other = await app.openAnother();
  await other.write("r1c4", "6");
  await other.page.close();
  await expect.poll(async () => JSON.parse((await storedGames(page))[0]).past).toHaveLength(2);
  await app.write("r1c6", "8");
  await app.click("New puzzle");
  await app.earlierGames.click();
  await app.expectDigits(withCell(PLAYED, "r1c4", 6));
});

test("damaged text is copied before anything is written", async ({ app, page }) => {
  const damaged = [
    ["ninefold", VERSION_1.slice(0, 300)],
    ["ninefold", "null"],
    ["ninefold", '{"version":1,"game":{"givens":7}}'],
    ["ninefold.game.a", saved(CLASSIC).slice(0, 300)],
  ];
  for (const [key, text] of damaged) {
    await app.openWith({ [key]: text });
    await expect(app.toast).toContainText("damaged");
    await app.press("5");
  }
  const texts = damaged.map(([, text]) => text);
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(texts));
});

test("a damaged game opens with all that can be read", async ({ app }) => {
  const past = [{ cells: [[81, 0, [], []]] }];
  const text = saved(CLASSIC, withCell(BLANKS, "r1c3", 4).slice(0, 40), { past, time: "x" });
  await app.openWith({ "ninefold.game.a": text });
  await expect(app.toast).toContainText("damaged");
  await app.reload();
  await expect(app.toast).toBeHidden();
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
});

test("a damaged game of version 1 falls back on the move before it", async ({ app }) => {
  const old = JSON.parse(VERSION_1);
  old.game.marks.pop();
  await app.openWith({ ninefold: JSON.stringify(old) });
  await expect(app.toast).toContainText("damaged");
  await app.expectDigits(CLASSIC);
});

const NEWER = {
  ninefold: '{"version":3}',
  "ninefold.game.later": '{"version":3}',
};

for (const [key, text] of Object.entries(NEWER)) {
  test(`what a newer version saved as ${key} is left alone`, async ({ app, page }) => {
    await app.openWith({ [key]: text });
    await expect(app.toast).toContainText("newer version");
    await app.press("5");
    await app.reload();
    await app.expectDigits("5".padEnd(81, "."));
    expect(await stored(page)).toMatchObject({ [key]: text });
  });
}

test("a tab does not overwrite its game once a newer version has taken it over", async ({
  app,
}) => {
  await startGame(app);
  const { page } = await app.openAnother();
  const text = '{"version":3}';
  await page.evaluate((newer) => {
    localStorage[`ninefold.game.${history.state.id}`] = newer;
  }, text);
  await expect(app.toast).toContainText("newer version");
  await app.write("r1c4", "6");
  expect(await storedGames(app.page)).toHaveLength(2);
  expect(await storedGames(app.page)).toContain(text);
});

test("damaged text with no room for its copy is not overwritten", async ({ app, page }) => {
  const text = saved(CLASSIC, BLANKS, { past: "x".repeat(500) });
  await app.open();
  await page.evaluate((it) => localStorage.setItem("ninefold.game.a", it), text);
  await fillStorage(page);
  await startGame(app);
  await app.expectDigits(PLAYED);
  expect(await storedGames(page)).toEqual([text]);
});

test("a game that full storage refuses is kept, and saved once there is room", async ({
  app,
  page,
}) => {
  await app.open(CLASSIC, "Play");
  await fillStorage(page);
  await app.write("r1c3", "4");
  await expect(app.toast).toContainText("not saving");
  await app.open(CHAIN);
  await resumeEarlierGame(app);
  await app.expectDigits(PLAYED);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await app.write("r1c4", "6");
  await expect(app.toast).toBeHidden();
  await app.reload();
  await app.expectDigits(withCell(PLAYED, "r1c4", 6));
  expect(await storedGames(page)).toHaveLength(2);
});

test("version 1 stays in storage that has no room for its games", async ({ app, page }) => {
  await app.open();
  await page.evaluate((text) => localStorage.setItem("ninefold", text), VERSION_1);
  await fillStorage(page);
  await app.reload();
  await expect(app.toast).toContainText("not saving");
  await app.expectDigits(PLAYED);
  expect((await stored(page)).ninefold).toBe(VERSION_1);
});

const FAILURES = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [name, fail] of Object.entries(FAILURES)) {
  test(`with storage ${name}, the page works and says that it cannot save`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(fail);
    await startGame(app);
    await app.expectDigits(PLAYED);
    await expect(app.toast).toContainText("not saving");
  });
}
