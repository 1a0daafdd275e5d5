// What a game needs between one frame and the next. None of it searches.

import { run } from "./request.js";
import type { ReadOptions } from "./types/options.js";
import type { Picture } from "./types/picture.js";
import type { Cell, Game, Puzzle } from "./types/puzzle.js";

/** These functions have no option `size`, and a small grid in a position needs none. */
const asPosition = (puzzle: Puzzle): Puzzle => (typeof puzzle === "string" ? { puzzle } : puzzle);

/**
 * The cells whose digit, given or entered, is repeated in a row, column or box, or where a rule such
 * as a cage forbids that. So is an entry that its cell cannot hold, such as an even one in an odd cell.
 */
export const clashes = (position: Puzzle): Cell[] =>
  run("clashes", asPosition(position), undefined, "with work");

/** Whether the givens and the entries fill the grid, and keep every rule. */
export const isSolved = (position: Puzzle): boolean =>
  run("is_solved", asPosition(position), undefined, "with work");

/** The cells that cannot hold the same digit as this one. In a classic puzzle there are 20. */
export const peers = (cell: Cell, puzzle?: Puzzle | number): Cell[] =>
  // `cells.map(peers)` passes an index.
  run(
    "peers",
    typeof puzzle === "number" || !puzzle ? "" : asPosition(puzzle),
    { cell },
    "without work",
  );

/**
 * The game with a digit entered and, unless it clashes, rubbed out of its peers' pencil marks. A
 * digit of 0 or null rubs out the cell's entry.
 */
export const enter = (position: Puzzle, cell: Cell, digit: number | null): Game =>
  run("enter", asPosition(position), { cell, digit: digit === null ? 0 : digit }, "with work");

/** The game with every candidate pencilled into the blank cells that have no marks. */
export const pencilIn = (position: Puzzle): Game =>
  run("pencil_in", asPosition(position), undefined, "with work");

/** All that a drawing of a puzzle of any kind shows, with every position worked out. */
export const picture = (position: Puzzle, options?: ReadOptions): Picture =>
  run("picture", position, options, "with work");

/** A solution, or the givens of a puzzle of any kind, as rows of numbers from 1, with 0 for a blank. */
export function toRows(grid: string): number[][] {
  const digits =
    typeof grid === "string" && /^[\d.]{81}$/.test(grid)
      ? Array.from(grid, (cell) => Number(cell) || 0)
      : picture({ puzzle: grid }).squares.map(({ digit, given }) => (given && digit) || 0);
  const size = Math.sqrt(digits.length);
  return Array.from({ length: size }, (_, row) => digits.slice(row * size, (row + 1) * size));
}
