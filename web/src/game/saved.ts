// The saved form of a game. It is a promise, which docs/web.md spells out: every later release must
// read what this one writes.

import { CELLS, EMPTY, digitsIn, entryAt } from "./game.ts";
import { type CellWork, type History, type Step, applied } from "./history.ts";
import { fieldsOf, isGrid, isListOf, isPerCell, listOf } from "./shapes.ts";

export const VERSION = 2;

export type Condition = "whole" | "damaged" | "newer";

export function encode({ game, past, future, time }: History): object {
  return {
    version: VERSION,
    time,
    puzzle: game.givens,
    sukaku: game.sukaku?.map(digitsIn),
    entries: CELLS.map((cell) => entryAt(game, cell)),
    marks: game.marks.map(digitsIn),
    rubbed: game.rubbed.map(digitsIn),
    past,
    future,
  };
}

export const isNewer = (saved: unknown): boolean => Number(fieldsOf(saved).version) > VERSION;

/** Gives as much as can be read, which takes at least the puzzle. */
export function decode(id: string, saved: unknown): { history?: History; condition: Condition } {
  const { time, puzzle, sukaku, entries, marks, rubbed, past, future } = fieldsOf(saved);
  // The form has room for puzzles of other sizes and rules, which this page cannot show.
  if (isNewer(saved) || (typeof puzzle === "string" && !isGrid(puzzle))) {
    return { condition: "newer" };
  }
  if (!isGrid(puzzle) || (sukaku !== undefined && !isPerCell(sukaku, isDigits))) {
    return { condition: "damaged" };
  }
  const [entered, marked, rubbedOut] = [entries, marks, rubbed].map(listOf);
  const cells = CELLS.map((cell): unknown => [cell, entered[cell], marked[cell], rubbedOut[cell]]);
  const blank = sukaku ? { ...EMPTY, sukaku: sukaku.map((digits) => digits.join("")) } : EMPTY;
  const history = {
    id,
    game: applied(blank, { puzzle, cells: cells.filter(isCellWork) }),
    past: isListOf(past, isStep) ? past : [],
    future: isListOf(future, isStep) ? future : [],
    time: isUpTo(time, LAST_TIME) ? time : Date.now(),
  };
  const isWhole =
    cells.every(isCellWork) &&
    history.past === past &&
    history.future === future &&
    history.time === time;
  return { history, condition: isWhole ? "whole" : "damaged" };
}

/** The last that a `Date` can hold. */
const LAST_TIME = 8.64e15;

const isUpTo = (value: unknown, most: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;

const isDigit = (value: unknown): value is number => isUpTo(value, 9) && value > 0;

const isDigits = (value: unknown): value is number[] =>
  isListOf(value, isDigit) && value.every((digit, at) => at === 0 || digit > value[at - 1]);

function isCellWork(value: unknown): value is CellWork {
  const [cell, entry, marks, rubbed] = listOf(value);
  return isUpTo(cell, 80) && isUpTo(entry, 9) && isDigits(marks) && isDigits(rubbed);
}

function isStep(value: unknown): value is Step {
  const { puzzle, cells } = fieldsOf(value);
  return (puzzle === undefined || isGrid(puzzle)) && isListOf(cells, isCellWork);
}
