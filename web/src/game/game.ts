// A game is a value: each change makes a new one. What needs the rules of Sudoku is in the engine.

import type { Cell, Game, Grid, Marks } from "../engine/types.ts";

export const BLANK = ".";
export const CELLS: readonly Cell[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const NO_MARKS: Marks = CELLS.map(() => "");
const NO_WORK = { entries: BLANK.repeat(81), marks: NO_MARKS, rubbed: NO_MARKS };
export const EMPTY: Game = { givens: BLANK.repeat(81), ...NO_WORK };

export const nameOf = (cell: Cell): string => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

export const filled = (grid: Grid): Cell[] => CELLS.filter((cell) => grid[cell] !== BLANK);

/** A blank is 0. */
export const entryAt = ({ entries }: Game, cell: Cell): number => Number(entries[cell]) || 0;

export const digitsIn = (marks: string): number[] => Array.from(marks, Number);

/** The givens and the entries together. */
export const boardOf = ({ givens, entries }: Game): Grid =>
  CELLS.map((cell) => (givens[cell] === BLANK ? entries : givens)[cell]).join("");

export const withDigit = (grid: Grid, cell: Cell, digit: number | null): Grid =>
  grid.slice(0, cell) + (digit ?? BLANK) + grid.slice(cell + 1);

export function withMarkToggled(marks: Marks, cell: Cell, digit: number): Marks {
  const has = (other: number): boolean => marks[cell].includes(String(other));
  return marks.with(cell, DIGITS.filter((other) => has(other) !== (other === digit)).join(""));
}

/** The game without the player's work. */
export const restarted = (game: Game): Game => ({ ...game, ...NO_WORK });

export const samePuzzle = (a: Game, b: Game): boolean =>
  a.givens === b.givens && a.sukaku?.join() === b.sukaku?.join();

export const sameWork = (a: Game, b: Game): boolean =>
  a.entries === b.entries && a.marks.join() === b.marks.join();

export const sameGame = (a: Game, b: Game): boolean => samePuzzle(a, b) && sameWork(a, b);

export const hasPuzzle = (game: Game): boolean => !samePuzzle(game, EMPTY);

export const hasWork = (game: Game): boolean => !sameWork(game, EMPTY);
