// The JavaScript package in Node, beside the solvers that a JavaScript programmer would find.
//
//     js/build.sh
//     npm install --prefix PEERS @algorithm.ts/sudoku sudoku
//     node bench/javascript.mjs PEERS ISS FILE...
//
// ISS is a checkout of sigh/Interactive-Sudoku-Solver. Each file has a puzzle with one solution on each
// line. This prints microseconds a puzzle: the best of several turns, with every answer verified.
//
// The peers get their puzzles in their own form, made outside the timing, and stop at the first
// solution. ninefold gets text, and also proves that there is no other.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { solve, solveMany } from "../js/dist/index.js";

const TURNS = 3;
/** About how long a solver's turn is, which decides how many of a file's puzzles all are given. */
const SLOWEST_TURN_MS = 1500;
/** A faster solver goes through them again until its turn is this long. */
const SHORTEST_TURN_MS = 200;

const [peersFolder, issFolder, ...files] = process.argv.slice(2);
if (files.length === 0) throw new Error("usage: javascript.mjs PEERS ISS FILE...");

const peer = createRequire(resolve(peersFolder, "package.json"));
const dancingLinks = new (peer("@algorithm.ts/sudoku").SudokuSolver)({
  childMatrixWidth: 3,
});
const { solvepuzzle } = peer("sudoku");

Object.assign(globalThis, { self: globalThis, VERSION_PARAM: "" });
const fromIss = (file) => import(pathToFileURL(resolve(issFolder, "js", file)));
const { SudokuParser } = await fromIss("sudoku_parser.js");
const { SudokuBuilder } = await fromIss("solver/sudoku_builder.js");

const fromZero = (blank) => (line) => [...line].map((cell) => (cell === "." ? blank : cell - 1));
const fromOne = (cells) => cells.map((cell) => cell + 1).join("");
const proved = ({ status, solution }) => (status === "unique" ? solution : "");

/** Only `run` is timed. `digits` gives the 81 digits of one of its answers. */
const SOLVERS = {
  "@algorithm.ts/sudoku": {
    prepare: fromZero(-1),
    run: (puzzles) =>
      puzzles.map((puzzle) => {
        const solution = puzzle.slice();
        dancingLinks.solve(puzzle, solution);
        return solution;
      }),
    digits: fromOne,
  },
  sudoku: {
    prepare: fromZero(null),
    run: (puzzles) => puzzles.map(solvepuzzle),
    digits: fromOne,
  },
  ISS: {
    prepare: (line) => SudokuBuilder.resolveConstraint(SudokuParser.parseText(line)),
    run: (puzzles) => puzzles.map((rules) => SudokuBuilder.build(rules).nthSolution(0)),
    digits: (cells) => cells.join(""),
  },
  solve: {
    prepare: String,
    run: (puzzles) => puzzles.map((it) => solve(it)),
    digits: proved,
  },
  solveMany: {
    prepare: String,
    run: (puzzles) => solveMany(puzzles),
    digits: proved,
  },
};
const OURS = new Set(["solve", "solveMany"]);

function isSolution(puzzle, digits) {
  const seen = new Set();
  for (const [cell, digit] of [...digits].entries()) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const box = Math.floor(row / 3) * 3 + Math.floor(column / 3);
    seen.add(`r${row}${digit}`).add(`c${column}${digit}`).add(`b${box}${digit}`);
  }
  return /^[1-9]{81}$/.test(digits) && seen.size === 3 * 81 && new RegExp(puzzle).test(digits);
}

/** Microseconds a puzzle. */
function turn(name, lines) {
  const { prepare, run, digits } = SOLVERS[name];
  const puzzles = lines.map((line) => prepare(line));
  let [rounds, milliseconds, answers] = [0, 0, []];
  for (; milliseconds < SHORTEST_TURN_MS; rounds += 1) {
    const start = performance.now();
    answers = run(puzzles);
    milliseconds += performance.now() - start;
  }
  const wrong = lines.find((line, index) => !isSolution(line, digits(answers[index])));
  if (wrong) throw new Error(`${name} is wrong on ${wrong}`);
  return (1000 * milliseconds) / rounds / lines.length;
}

/** So many lines, spread evenly. */
const sample = (lines, count) =>
  Array.from({ length: count }, (_, index) => lines[Math.floor((index * lines.length) / count)]);

const names = Object.keys(SOLVERS);
console.log(`| Set | Puzzles | ${names.join(" | ")} |\n|---|--:|${"--:|".repeat(names.length)}`);
for (const file of files) {
  const all = readFileSync(file, "latin1")
    .replaceAll("0", ".")
    .match(/^[1-9.]{81}/gm);
  // This is also the warm-up.
  const slowest = Math.max(...names.map((name) => turn(name, sample(all, 20))));
  const lines = sample(all, Math.min(all.length, Math.ceil((1000 * SLOWEST_TURN_MS) / slowest)));
  const turns = Array.from({ length: TURNS }, () => names.map((name) => turn(name, lines)));
  const best = names.map((_, index) => Math.min(...turns.map((times) => times[index])));
  const rival = Math.min(...best.filter((_, index) => !OURS.has(names[index])));
  const shown = best.map((time, index) => {
    const ratio = OURS.has(names[index]) ? ` (**${(rival / time).toFixed(0)}×**)` : "";
    return Number(time.toPrecision(3)).toLocaleString("en") + ratio;
  });
  console.log(`| ${basename(file, ".txt")} | ${lines.length} | ${shown.join(" | ")} |`);
}
