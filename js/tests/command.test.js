// The package gives what the command gives, and its types describe that.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { PUZZLE, SOLUTION, fromCheckout, ninefold, typeErrors } from "./support.js";

const input = (name) => fromCheckout(`releases/0.1.0/inputs/${name}`);

const CLASSIC = [
  PUZZLE,
  SOLUTION,
  PUZZLE.replace("3", "1"),
  PUZZLE.replace("3", "5"),
  `.....${PUZZLE.slice(5)}`,
  "..2......1.....469....9.5...7.6.2.1..8.3..........4..53....56..6..7..1....8....3.",
  "...594.3.53...1...9.4.3857..29....464....9.5.65.4.3.8..4.....1579.3...28..5..27..",
  input("sukaku.txt").trim(),
  input("hodoku.txt").trim(),
  JSON.stringify({ id: 7, puzzle: PUZZLE, solution: SOLUTION.replace("12", "21") }),
];
const KILLER = fromCheckout("examples/killer.txt");
const SMALL = ".Shape~4x4.~R1C1_1~R1C3_3~R2C1_3~R3C2_1~R4C4_1~R3C4_3";
const VARIANTS = [
  KILLER,
  `${SMALL}.Cage~9~R4C1~R4C3`,
  ".Shape~4x4.~R1C1_1.AntiKnight",
  `${SMALL}~R1C2_1`,
];
const ANY = [...CLASSIC, ...VARIANTS];

function flag([name, value]) {
  const written = [value].flat().join({ rating: "..", clues: "..", boxes: "x" }[name] ?? ",");
  return [`--${name.replace("_", "-")}`, ...(value === true ? [] : [written])];
}

function command(name, text, options) {
  const flags = Object.entries({ format: "json", ...options }).flatMap(flag);
  const settings = { input: text, encoding: "utf8", maxBuffer: 2 ** 26 };
  return spawnSync(process.env.NINEFOLD, [name, ...flags], settings).stdout;
}

function objects(name, text, options) {
  const lines = command(name, text, options).trim().split("\n");
  return lines.map((line) =>
    JSON.parse(line, (key, value) => (key === "file" ? undefined : value)),
  );
}

/** Calls, each with its result, for the type checker. */
const samples = [];

function call(name, ...args) {
  const result = ninefold[name](...args);
  samples.push({ code: `ninefold.${name}(${JSON.stringify(args).slice(1, -1)})`, result });
  return result;
}

const JOBS = [
  ["solve", ANY, {}],
  ["solve", ["12.............."], { size: 4, rules: ["diagonal", "anti-king"] }],
  ["count", ANY, { limit: 3 }],
  ["count", [".".repeat(81)], { limit: 1e15, timeout: 0.01 }],
  ["candidates", ANY, {}],
  ["check", ANY, {}],
  ["check", [PUZZLE], { entries: ["r1c3=2", "r1c4=24", "r5c5-5"] }],
  ["hint", CLASSIC, {}],
  ["hint", [PUZZLE], { entries: "r1c3=2" }],
  ["hint", [PUZZLE], { entries: SOLUTION.slice(0, 9) + ".".repeat(72), show: "technique" }],
  ["hint", CLASSIC.slice(5), { techniques: "human", show: "where" }],
  ["hint", [CLASSIC[6]], { all: true }],
  ["hint", [CLASSIC[6]], { only: ["pointing", "aic"] }],
  ["explain", CLASSIC.slice(0, 6), {}],
  ["explain", CLASSIC.slice(6), { techniques: "human", unfold: true, resume: true }],
  ["explain", [PUZZLE], { entries: "r1c3=2" }],
  ["explain", CLASSIC.slice(1, 3), { compact: true }],
  ["explain", [CLASSIC[6]], { compact: true, techniques: "human" }],
  ["rate", CLASSIC, { up_to: 7.5 }],
];

for (const [name, puzzles, options] of JOBS) {
  test(`${name} ${JSON.stringify(options)}`, () => {
    for (const puzzle of puzzles) {
      assert.deepEqual([call(name, puzzle, options)], objects(name, puzzle, options));
    }
  });
}

test("solveMany, of a list and of a text", () => {
  const lines = [...CLASSIC, PUZZLE.replaceAll(".", "0"), PUZZLE.slice(1), SMALL];
  const expected = objects("solve", lines.join("\n"), {});
  assert.deepEqual(call("solveMany", lines.join("\n")), expected);
  expected.at(-2).error.line = 1;
  assert.deepEqual(call("solveMany", lines), expected);
  assert.deepEqual(ninefold.solveMany(new Set(lines), { timeout: 1000 }), expected);
});

test("solveMany keeps its order over several blocks", () => {
  const kinds = [...CLASSIC.slice(0, 5), "no puzzle", ninefold.toRows(PUZZLE)];
  const results = kinds.map((puzzle) => ninefold.solveMany([puzzle])[0]);
  const picks = Array.from({ length: 6000 }, (_, index) => index % kinds.length);
  const found = ninefold.solveMany(picks.map((pick) => kinds[pick]));
  assert.deepEqual(
    found,
    picks.map((pick) => results[pick]),
  );
});

test("verify", () => {
  for (const puzzle of [...CLASSIC.slice(0, 5), ...VARIANTS.slice(0, 3)]) {
    const solution = ninefold.solve(puzzle).solution ?? SOLUTION;
    const rows = ninefold.toRows(solution);
    const texts = [solution, solution.replace("1", "2"), "No solution.", "Sorry"];
    for (const answer of [...texts, rows, rows.flat().with(1, 0), null]) {
      const record = JSON.stringify({ puzzle: ninefold.solve(puzzle).puzzle, output: answer });
      const [{ other: _, ...expected }] = objects("verify", record, { answer_column: "output" });
      assert.deepEqual(call("verify", puzzle, answer), expected);
    }
  }
});

test("generate", () => {
  for (const options of [
    { seed: 1 },
    { seed: 2, skip: 3, difficulty: "medium", symmetry: "half-turn" },
    { seed: 3, rating: [2, 3], clues: [24, 30] },
    { seed: "2026-12-25", size: 6, difficulty: "easy" },
    { seed: 5, size: 6, boxes: [3, 2], rules: ["killer"] },
    { seed: 4, requires: "pointing", position: true },
  ]) {
    const expected = objects("generate", "", { ...options, count: 2 });
    assert.deepEqual(call("generateMany", 2, options), expected);
    assert.deepEqual(call("generate", options), expected[0]);
  }
  const book = { seed: "Volume 1", difficulty: ["easy", "medium"] };
  assert.deepEqual(call("generateMany", 2, book), objects("generate", "", { ...book, count: 2 }));
  assert.deepEqual(ninefold.generateMany(0), []);
  const seed = 2n ** 64n - 1n;
  assert.deepEqual([ninefold.generate({ seed })], objects("generate", "", { seed }));
  assert.notEqual(ninefold.generate().puzzle, ninefold.generate().puzzle);
});

test("read and convert", () => {
  const texts = ["data.csv", "games.jsonl", "mixed.txt", "progress.sdx", "sukaku.txt"].map(input);
  for (const text of [...texts, KILLER]) {
    assert.deepEqual(call("read", text), objects("convert", text, {}));
  }
  const classic = "leetcode sdk sdm ss opensudoku pencilmarks sukaku grid".split(" ");
  const any = "line json csv fpuzzles link".split(" ");
  for (const [text, formats] of [
    [input("games.jsonl"), [...classic, ...any]],
    [KILLER, any],
  ]) {
    for (const format of formats) {
      assert.equal(ninefold.convert(text, { format }), command("convert", text, { format }));
    }
  }
});

test("steps are those of explain, and a view only adds to a result", () => {
  for (const techniques of ["explainer", "human"]) {
    const options = { techniques, view: true };
    const { steps, summary: _, passages: __, ...rating } = call("explain", CLASSIC[6], options);
    const path = ninefold.steps(CLASSIC[6], options);
    for (const step of steps) assert.deepEqual(path.next(), { value: step, done: false });
    assert.deepEqual(path.next(), { value: rating, done: true });
  }
  assert.deepEqual(ninefold.steps(CLASSIC[2]).next().value, ninefold.explain(CLASSIC[2]));
  for (const puzzle of [CLASSIC[2], VARIANTS[1]]) {
    const { view, ...rest } = call("check", puzzle, { view: true });
    assert.deepEqual(rest, ninefold.check(puzzle));
    assert.ok(view.faulty.length > 0 && view.sentences.length > 0);
  }
});

test("trace, by each method", () => {
  for (const method of ["scan", "tables", "fewest"]) {
    const events = objects("trace", PUZZLE, { method });
    const search = ninefold.trace(PUZZLE, { method });
    for (const { event, cell, digit } of events.slice(0, 20)) {
      const frame = search.advance();
      assert.deepEqual([frame.event, frame.cell, frame.digit], [event, cell, digit]);
    }
    const { grid, tries } = search.advance(Infinity);
    assert.deepEqual([grid, tries], [SOLUTION, events.at(-1).tries]);
  }
});

test("the types describe every result above, and no other", () => {
  call("hint", CLASSIC[6], { techniques: "human", view: true });
  call("enter", PUZZLE, "r1c3", 4);
  for (const puzzle of VARIANTS) call("picture", puzzle);
  for (const events of [0, 1, 1e6]) {
    const result = ninefold.trace(PUZZLE).advance(events);
    samples.push({ code: "ninefold.trace('').advance()", result });
  }
  const lines = samples.map(
    ({ code, result }) => `{ let result = ${code}; result = ${JSON.stringify(result)}; }`,
  );
  const wrong = [
    "ninefold.solve('', { limit: 2 });",
    "ninefold.generate({ difficulty: 'evil' });",
    "ninefold.solve('').solution.length;",
    "ninefold.count('', { timeout: 1 }).count + 1;",
    "ninefold.generate({ size: 6 }).rating.toFixed(1);",
    "ninefold.check('').view.sentences;",
    "ninefold.hint('', { show: 'where' }).steps?.[0].placements;",
  ].map((line) => `// @ts-expect-error\n${line}`);
  const code = ['import * as ninefold from "ninefold";', ...lines, ...wrong].join("\n");
  assert.equal(typeErrors("ts-results", { "results.ts": code }, { module: "nodenext" }), "");
});
