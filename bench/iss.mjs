// Runs Interactive Sudoku Solver as a peer of the `variants` benchmark.
//
//     node bench/iss.mjs FOLDER
//
// FOLDER is a checkout of sigh/Interactive-Sudoku-Solver. For each line of ISS text on standard input,
// this prints the number of solutions up to 2, and the processor time in milliseconds.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

globalThis.self = globalThis;
globalThis.VERSION_PARAM = "";
const load = (file) => import(pathToFileURL(resolve(process.argv[2], "js", file)));
const { SudokuParser } = await load("sudoku_parser.js");
const { SudokuBuilder } = await load("solver/sudoku_builder.js");

// The main thread's alone, so that the compiler and the collector are not held against ISS. Linux
// brings the figure up to date when it is asked for the whole process's.
function milliseconds() {
  process.cpuUsage();
  return Number.parseInt(readFileSync("/proc/thread-self/schedstat", "latin1"), 10) / 1e6;
}

for await (const text of createInterface({ input: process.stdin })) {
  const rules = SudokuBuilder.resolveConstraint(SudokuParser.parseText(text));
  const start = milliseconds();
  const solver = SudokuBuilder.build(rules);
  const count = solver.nthSolution(0) ? (solver.nthSolution(1) ? 2 : 1) : 0;
  console.log(count, milliseconds() - start);
}
