// What callers hold is taken as it is, and what is wrong with it is named.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { PUZZLE, SOLUTION, fromCheckout, ninefold, writeFolder } from "./support.js";

const { check, convert, count, enter, generate, hint, indexOfCell, solve, solveMany, toRows } =
  ninefold;
const ROWS = toRows(PUZZLE);
const KILLER = fromCheckout("examples/killer.txt");

test("a puzzle may be any of the arrays that apps hold", () => {
  const withBlank = (blank) => ROWS.map((row) => row.map((digit) => digit || blank));
  const puzzles = [
    ...[0, null, undefined, "", ".", " ", -1].map(withBlank),
    ROWS.flat(),
    Uint8Array.from(ROWS.flat()),
    ROWS.map((row) => Int32Array.from(row)),
    [...PUZZLE],
    PUZZLE.match(/.{9}/g),
    JSON.parse(fromCheckout("examples/leetcode.json")),
    { puzzle: ROWS, entries: "r1c3=1" },
    { board: ROWS },
    `\uFEFF${PUZZLE}\r\n`,
  ];
  const solutions = [...puzzles.map(solve), ...solveMany(puzzles)].map((it) => it.solution);
  assert.deepEqual(new Set(solutions), new Set([SOLUTION]));
});

test("an array shows its own size", () => {
  for (const size of [4, 6, 16]) {
    const rows = toRows(solve(Array(size * size).fill(0)).solution);
    const puzzle = rows.with(0, Array(size).fill(null));
    assert.deepEqual(toRows(solve(puzzle).solution), rows);
    assert.deepEqual(solve(rows.with(0, Array(size).fill(-1))), solve(puzzle));
  }
  const made = generate({ seed: 1, size: 6 });
  assert.equal(solve(made).solution, made.solution);
  assert.equal(ninefold.pencilIn(made.puzzle).marks.length, 36);
  const fpuzzles = JSON.parse(convert(KILLER, { format: "fpuzzles" }));
  assert.equal(solve(fpuzzles).solution, solve(KILLER).solution);
});

test("a cell's name gives its index", () => {
  assert.deepEqual(Array(6).fill("r2c1").map(indexOfCell), Array(6).fill(9));
  assert.equal(indexOfCell("r2c1", { size: 4 }), 4);
});

test("a player's work may be a grid, a list or a position, and a hint's next goes on", () => {
  const board = ROWS.with(0, ROWS[0].with(2, 1));
  for (const position of [
    { puzzle: PUZZLE, entries: board },
    { puzzle: ROWS, entries: ["r1c3=1"] },
    enter(PUZZLE, "r1c3", 1),
    convert(PUZZLE, { entries: board.flat(), format: "sdk" }),
  ]) {
    assert.deepEqual(check(position).mistakes.entries, ["r1c3"]);
    assert.deepEqual(ninefold.mistakes(position).cells, ["r1c3"]);
  }
  const marks = Array(81).fill([]).with(2, [1, 2]);
  assert.deepEqual(check(PUZZLE, { marks, marking: "full" }).mistakes.marks, ["r1c3"]);

  const { puzzle } = generate({ seed: 1, difficulty: "hard" });
  const entries = [];
  for (let left = puzzle.match(/\./g).length; left > 0; left -= 1) {
    entries.push(...hint({ puzzle, entries }, { techniques: "human" }).next);
  }
  assert.equal(hint(puzzle, { entries }).status, "solved");
});

test("an entry can be rubbed out, and any marks under it come back", () => {
  const game = enter(enter(ninefold.pencilIn(PUZZLE), "r1c3", 7), "r1c3", null);
  assert.deepEqual([game.entries, game.marks[2]], [".".repeat(81), "124"]);
  const small = enter(enter(ninefold.pencilIn("12.............."), "r1c3", 1), "r1c3", null);
  assert.equal(small.marks[2], "34");
});

test("a game of any size and rules is played, judged and drawn", () => {
  const { clashes, isSolved, mistakes, peers, pencilIn, picture } = ninefold;
  const puzzle = ".Shape~4x4.Cage~6~R1C2~R2C2~R2C3.~R4C4_1_3";
  assert.deepEqual(
    peers("r1c2", puzzle).filter((it) => !/r1|c2/.test(it)),
    ["r2c1", "r2c3"],
  );
  const game = enter(pencilIn(puzzle), "r1c2", 1);
  assert.deepEqual(
    [game.entries.slice(0, 3), game.marks[6], game.marks[7]],
    [".1.", "234", "1234"],
  );
  assert.deepEqual(clashes(enter(enter(game, "r2c3", 1), "r4c4", 2)), ["r1c2", "r2c3", "r4c4"]);
  assert.deepEqual(
    picture(game).squares[15].marks.map(({ digit }) => digit),
    [1, 3],
  );
  assert.deepEqual(mistakes(enter(game, "r2c2", 4)).cells, ["r2c2"]);
  assert.deepEqual(mistakes(enter(game, "r3c2", 1)).cells, ["r1c2", "r3c2"]);
  assert.throws(() => enter(game, "r1c1", 5), /from 1 to 4/);
  assert.throws(() => clashes({ puzzle, entries: "5".padEnd(16, ".") }), /16 cells/);

  const large = generate({ seed: 1, size: 12, difficulty: "easy" });
  assert.equal(isSolved({ puzzle: large.puzzle, entries: toRows(large.solution) }), true);
  assert.equal(isSolved(large), false);
});

test("results in any alphabet are read back, as puzzles and as rows", () => {
  for (const size of [4, 10, 12]) {
    const { puzzle, solution } = generate({ seed: 1, size, difficulty: "easy" });
    const cellsIn = (symbol) =>
      toRows(puzzle).flatMap((row) => row.map((digit) => (digit ? symbol(digit) : ".")));
    const alphabets = [String, (digit) => String.fromCharCode(64 + digit)];
    if (size > 9) alphabets.push((digit) => (digit - 1).toString(36));
    for (const cells of alphabets.map(cellsIn)) {
      const result = solve(solve(cells));
      assert.equal(result.status, "unique");
      assert.deepEqual(toRows(result.solution), toRows(solution));
    }
  }
  assert.deepEqual(toRows(".Shape~4x4.~R1C2_3.Cage~7~R2C3~R2C4")[0], [0, 3, 0, 0]);
});

test("a rule beside a puzzle is never ignored", () => {
  for (const rule of [
    { rules: "anti-king" },
    { cages: [{ sum: 3, cells: ["r1c3", "r1c4"] }] },
    { isDiagonal: true },
    { meta: { type: "killer" } },
  ]) {
    for (const puzzle of [PUZZLE, ROWS, "12.............."]) {
      assert.throws(() => solve({ puzzle, ...rule }), { kind: "invalid", message: /rule/ });
      assert.equal(solveMany([{ puzzle, ...rule }])[0].status, "invalid");
    }
  }
  const state = { puzzle: PUZZLE, id: 7, type: "classic", cages: [], mode: "pencil" };
  state.self = state;
  assert.deepEqual([solve(state), ...solveMany([state])], [solve(PUZZLE), solve(PUZZLE)]);
});

test("a rule that is read and not applied gives a warning", () => {
  const fpuzzles = JSON.parse(convert(PUZZLE, { format: "fpuzzles" }));
  assert.match(
    solve({ ...fpuzzles, ruleset: "Digits rise along a thermometer." }).warnings[0],
    /thermo/,
  );
});

test("an error names its cause, and the next call works", () => {
  const circle = {};
  circle.self = circle;
  for (const [work, kind, message] of [
    [() => solve(PUZZLE.slice(1)), "invalid", /line 1, column 1: .* 80 cells/],
    [() => solve(""), "invalid", /no puzzle/],
    [() => solve(), "invalid", /found undefined/],
    [() => solve(42), "invalid", /found 42/],
    [() => solve(Promise.resolve(PUZZLE)), "invalid", /a promise/],
    [() => solve(circle), "invalid", /circular/],
    [() => solve(`${PUZZLE}\n${PUZZLE}`), "invalid", /one puzzle, found several/],
    [() => solve(ROWS.with(3, [1, 2, 3, 4, 5])), "invalid", /row 4 has 5/],
    [() => solve(ROWS.flat().with(10, 12)), "invalid", /^r2c2 is "12"/],
    [() => solve(ROWS.flat().with(10, 1.5)), "invalid", /r2c2 is "1.5"/],
    [
      () => solve("1..4\n..1.\n.1..\n4..1\n".replaceAll("\n", "")),
      "invalid",
      /4×4 grid; to read it, give its size/,
    ],
    [() => solveMany(42), "invalid", /a list/],
    [() => hint(KILLER), "invalid", /classic 9×9/],
    [() => convert(KILLER, { format: "sdk" }), "invalid", /only classic/],
    [() => toRows("123"), "invalid", /no puzzle/],
    [() => solve(Buffer.from(PUZZLE)), "invalid", /bytes of a file/],
    [() => solveMany(Buffer.from(PUZZLE)), "invalid", /bytes of a file/],
    [() => ninefold.read(new Blob([PUZZLE])), "invalid", /bytes of a file/],
    [() => hint(PUZZLE, { entries: { r1c6: 8 } }), "option", /expected a list such as/],
    [() => enter(PUZZLE, "r1c1", 0), "option", /r1c1 is given/],
    [() => solve(PUZZLE, "fast"), "option", /must be an object/],
    [() => count(PUZZLE, 2), "option", /must be an object/],
    [() => generate({ seed: NaN }), "option", /seed is NaN/],
    [() => generate({ difficulty: ["easy", "hard"] }), "option", /use generateMany/],
    [() => ninefold.trace(PUZZLE, { method: "dlx" }), "option", /scan, tables or fewest/],
    [() => ninefold.explain(PUZZLE, { compact: true, view: true }), "option", /compact/],
    [() => generate(42), "option", /must be an object/],
    [() => generate({ count: 5 }), "option", /generateMany\(10, options\)/],
    [() => ninefold.generateMany({ seed: 1 }), "option", /number of puzzles first/],
    [() => generate({ position: true }), "option", /needs a technique/],
    [() => solve(PUZZLE, { timeOut: 1 }), "option", /no option "timeOut"; this takes timeout/],
    [() => solveMany([PUZZLE], { timeout: NaN }), "option", /timeout is "NaN"/],
    [() => solve(PUZZLE, { rules: ["thermo"] }), "option", /"thermo" is not a global rule/],
    [() => count(PUZZLE, { limit: 0.5 }), "option", /limit is 0.5: expected a whole number/],
    [() => hint(PUZZLE, { entries: "r1c1=4" }), "option", /r1c1 is given as 5/],
    [() => hint(PUZZLE, { entries: "r0c1=4" }), "option", /cannot read "r0c1=4"/],
    [() => check(KILLER, { entries: "r1c1=4" }), "option", /for classic 9×9/],
    [() => check(ninefold.pencilIn("12..............")), "option", /for classic 9×9/],
    [() => hint(ninefold.pencilIn("12..............")), "invalid", /for classic 9×9/],
    [
      () => ninefold.clashes({ puzzle: "12..............", entries: "2..............." }),
      "option",
      /r1c1 is given as 1/,
    ],
    [() => convert(PUZZLE, { entries: "r1c1=4", format: "csv" }), "option", /given as 5/],
    [() => hint(PUZZLE, { entries: "r1c1=4 r1c2=4 ".repeat(9) }), "option", /disagree at r1c2$/],
    [() => hint(PUZZLE, { entries: "r1c3=4 ".repeat(200_000) }), "option", /1 MiB/],
    [() => indexOfCell("r2c1", 4), "option", /expected { size }/],
    [() => indexOfCell(Symbol()), "invalid", /found symbol/],
    [() => toRows(Symbol()), "invalid", /found Symbol/],
    [() => ninefold.trace(PUZZLE).advance(1n), "option", /a number of events/],
    [() => enter(PUZZLE, "r1c3", 10), "option", /digit is 10/],
    [() => generate({ difficulty: "evil" }), "option", /expected easy, medium/],
    [() => generate({ clues: 16 }), "option", /fewer than 17/],
    [() => generate({ clues: 17, effort: 10 }), "unfinished", /effort/],
    [() => generate({ clues: 17, timeout: 0.01 }), "unfinished", /timeout/],
  ]) {
    assert.throws(work, { name: "SudokuError", kind, message }, String(work));
    assert.equal(solve(PUZZLE).solution, SOLUTION);
  }
});

test("a failure in the middle of the engine's work does not harm later calls", (context) => {
  const now = context.mock.method(performance, "now", () => assert.fail("no clock"));
  // Each would leave its frames on the module's stack.
  for (let times = 0; times < 100; times += 1) {
    now.mock.mockImplementationOnce(() => 0);
    assert.throws(() => count(".".repeat(81), { limit: 1e9, timeout: 1 }), { kind: "module" });
  }
  const path = ninefold.steps(PUZZLE, { timeout: 1 });
  assert.throws(() => path.next(), { kind: "module", message: /no clock/ });
  assert.equal(solve(PUZZLE).solution, SOLUTION);
});

test("core has no module until it is given one, and can change it", () => {
  const regions = Array.from("123456789", (row) => row.repeat(9)).join("");
  const main = `
    import { readFileSync } from "node:fs";
    import { candidates, init, solve } from "ninefold/core";
    globalThis.document = {}; // As in a test that mocks a browser.
    const load = (name) => init(readFileSync(new URL(import.meta.resolve("ninefold/" + name))));
    const show = (work) => { try { console.log(work().status) } catch (it) { console.log(it.cause) } };
    show(() => solve("${PUZZLE}"));
    await init("none.wasm").catch((it) => console.log(it.kind, it.cause.split(":")[0]));
    await load("package.json").catch((it) => console.log(it.kind, it.cause.split(":")[0]));
    for (const name of ["classic.wasm", "full.wasm"]) {
      await load(name);
      show(() => solve("${PUZZLE}"));
      show(() => solve(Array(16).fill(0)));
      show(() => candidates("${PUZZLE}"));
      show(() => solve("${PUZZLE} .AntiKnight"));
      show(() => solve("https://www.sudokuwiki.org/jigsaw.aspx?bd=${PUZZLE}&jigmap=${regions}"));
      show(() => solve("${PUZZLE}${regions}"));
    }`;
  const path = join(writeFolder("core", { "main.js": main }), "main.js");
  assert.deepEqual(execFileSync("node", [path], { encoding: "utf8" }).trim().split("\n"), [
    "call init first, and await it",
    "module cannot load none.wasm",
    "module cannot load the module",
    "unique",
    "the option size is 4: this build has classic 9×9 puzzles only",
    "candidates needs full.wasm, not classic.wasm",
    ...Array(2).fill("this adds a rule to the puzzle; this build has classic 9×9 puzzles only"),
    "the puzzle has 162 cells; expected 81",
    "unique",
    "multiple",
    "unique",
    "unsolvable",
    "multiple",
    "multiple",
  ]);
});
