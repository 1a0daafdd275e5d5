// Solving many puzzles. Plain grids go to the engine together, and cross as bare characters.

import { withEngine } from "./engine.js";
import { SudokuError } from "./error.js";
import { isList, spell } from "./grids.js";
import { describeMistake, isPosition, membersOf, possibleRules, run } from "./request.js";
import type { SolveOptions } from "./types/options.js";
import type { Puzzle } from "./types/puzzle.js";
import type { Invalid, OneOf, Solved, Timed, Undecided } from "./types/results.js";

type Result = Solved | Invalid | Undecided;

/** Enough grids to keep the engine's lanes full, and few enough to stay in the cache. */
const BLOCK = 2048;
const CELLS = 81;
const PLAIN = /^[\d.]{81}$/;
const STATUSES = ["unsolvable", "unique", "multiple"] as const;

/**
 * `solve` for each puzzle of a list, or of a text such as a whole file, and several times as fast as
 * a loop. A damaged puzzle gives an `invalid` result in its place, and the rest go on.
 */
export function solveMany<T extends number = never>(
  puzzles: Iterable<Puzzle> | string,
  options?: SolveOptions<T>,
): OneOf<Solved | Invalid | Timed<T>>[];
export function solveMany(puzzles: Iterable<Puzzle> | string, options?: SolveOptions): Result[] {
  if (typeof puzzles === "string") return run("solve_many", puzzles, options, "without work");
  const found = describeMistake(puzzles) ?? (Symbol.iterator in puzzles ? undefined : "an object");
  if (found !== undefined) {
    const cause = `expected a list of puzzles or text, found ${found}`;
    throw new SudokuError({ kind: "invalid", cause });
  }
  const given = Object.entries(membersOf(options)).filter(([, value]) => value !== undefined);
  const isClassic = given.every(([name]) => name === "timeout");
  const results: Result[] = [];
  let [lines, places]: [string[], number[]] = [[], []];
  for (const puzzle of puzzles) {
    // The first goes alone if there are options, to have them checked.
    const mayJoin = isClassic && (given.length === 0 || results.length > 0);
    const line = mayJoin ? plainLine(puzzle) : undefined;
    if (line === undefined) {
      results.push(solveAlone(puzzle, options));
      continue;
    }
    places.push(results.push(PENDING) - 1);
    if (lines.push(line) === BLOCK) {
      solveLines(lines, places, results);
      [lines, places] = [[], []];
    }
  }
  solveLines(lines, places, results);
  return results;
}

/** It holds a place until its block is solved. */
const PENDING: Solved = { puzzle: "", solution: null, status: "unsolvable" };

function plainLine(puzzle: unknown): string | undefined {
  const grid = isPosition(puzzle) && possibleRules(puzzle).length === 0 ? puzzle.puzzle : puzzle;
  const text = isList(grid) ? spell(grid)?.text : grid;
  return typeof text === "string" && PLAIN.test(text) ? text : undefined;
}

function solveLines(lines: string[], places: number[], results: Result[]): void {
  const answers = withEngine((engine) => engine.solveLines(lines.join("")));
  for (const [index, place] of places.entries()) {
    // Each answer is the puzzle, a solution, and one digit for the number of solutions.
    const start = index * (2 * CELLS + 1);
    const [middle, end] = [start + CELLS, start + 2 * CELLS];
    const [puzzle, status] = [answers.slice(start, middle), STATUSES[Number(answers[end])]];
    results[place] =
      status === "unsolvable"
        ? { puzzle, solution: null, status }
        : { puzzle, solution: answers.slice(middle, end), status };
  }
}

function solveAlone(puzzle: Puzzle, options: SolveOptions | undefined): Result {
  try {
    return run("solve", puzzle, options, "without work");
  } catch (error) {
    if (!(error instanceof SudokuError) || error.kind !== "invalid") throw error;
    const { line, column, cause } = error;
    return {
      puzzle: null,
      status: "invalid",
      error: { line: line ?? 1, column: column ?? 1, cause },
    };
  }
}
