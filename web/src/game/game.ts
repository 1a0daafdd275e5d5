// A game is a value: each change makes a new one. What needs the rules of Sudoku is in the engine.

import type { Cell, Game, Grid, Marks } from "../engine/types.ts";

export const BLANK = ".";
/** How a game holds the digits from 1 to 25. The board may write them in another alphabet. */
const DIGITS = "123456789ABCDEFGHIJKLMNOP";

/** A game of these givens that has not been started. */
export function unplayed(givens: Grid): Game {
  const marks = Array.from(givens, () => "");
  return { givens, entries: BLANK.repeat(givens.length), marks, rubbed: marks };
}

export const EMPTY: Game = unplayed(BLANK.repeat(81));

export const sideOf = ({ givens }: Game): number => Math.sqrt(givens.length);

export const cellsIn = (grid: Grid): Cell[] => Array.from(grid, (_, cell) => cell);

export const nameOf = (cell: Cell, side: number): string =>
  `r${Math.floor(cell / side) + 1}c${(cell % side) + 1}`;

export const filled = (grid: Grid): Cell[] => cellsIn(grid).filter((cell) => grid[cell] !== BLANK);

/** A grid's digits or a cell's marks as numbers. A blank is 0. */
export const digitsIn = (text: string): number[] =>
  Array.from(text, (digit) => DIGITS.indexOf(digit) + 1);

/** The reverse of `digitsIn`. */
export const spelled = (digits: readonly (number | null)[]): string =>
  digits.map((digit) => (digit ? DIGITS[digit - 1] : BLANK)).join("");

/** The marks that pass the test, of all that there can be. */
export const marksWhere = (test: (mark: string) => boolean): string =>
  DIGITS.split("").filter(test).join("");

/** The givens and the entries together. */
export const boardOf = ({ givens, entries }: Game): Grid =>
  Array.from(givens, (given, cell) => (given === BLANK ? entries[cell] : given)).join("");

export const blanksLeft = (game: Game): number => game.givens.length - filled(boardOf(game)).length;

export const withDigit = (grid: Grid, cell: Cell, digit: number | null): Grid =>
  grid.slice(0, cell) + spelled([digit]) + grid.slice(cell + 1);

export function withMarkToggled(marks: Marks, cell: Cell, digit: number): Marks {
  const toggled = marksWhere((mark) => marks[cell].includes(mark) !== (mark === spelled([digit])));
  return marks.with(cell, toggled);
}

/** The game without the player's work. */
export const restarted = (game: Game): Game => ({ ...game, ...unplayed(game.givens) });

export const samePuzzle = (a: Game, b: Game): boolean =>
  a.givens === b.givens &&
  a.sukaku?.join() === b.sukaku?.join() &&
  a.variant?.text === b.variant?.text;

export const sameWork = (a: Game, b: Game): boolean =>
  a.entries === b.entries && a.marks.join() === b.marks.join();

export const sameGame = (a: Game, b: Game): boolean => samePuzzle(a, b) && sameWork(a, b);

export const hasPuzzle = (game: Game): boolean => !samePuzzle(game, EMPTY);

export const hasWork = (game: Game): boolean => !sameWork(game, restarted(game));
