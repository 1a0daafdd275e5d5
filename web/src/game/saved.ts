// The saved form of a game. It is a promise, which docs/web.md spells out: every later release must
// read what this one writes.

import type { Game } from "../engine/types.ts";
import { cellsIn, digitsIn, sideOf, spelled, unplayed } from "./game.ts";
import { type CellWork, type History, type Step, applied } from "./history.ts";
import { fieldsOf, isGrid, isListOf, isPerCell, listOf } from "./untrusted.ts";

export const VERSION = 2;

export type Condition = "whole" | "damaged" | "newer";

export function encode({ game, past, future, time }: History): object {
  const { text = game.givens, ...about } = game.variant ?? {};
  return {
    version: VERSION,
    time,
    puzzle: text,
    sukaku: game.sukaku?.map(digitsIn),
    variant: game.variant && { givens: digitsIn(game.givens), ...about },
    entries: digitsIn(game.entries),
    marks: game.marks.map(digitsIn),
    rubbed: game.rubbed.map(digitsIn),
    past,
    future,
  };
}

export const isNewer = (saved: unknown): boolean => Number(fieldsOf(saved).version) > VERSION;

/** Gives as much as can be read, which takes at least the puzzle. */
export function decode(id: string, saved: unknown): { history?: History; condition: Condition } {
  if (isNewer(saved)) return { condition: "newer" };
  const blank = puzzleIn(saved);
  if (!blank) return { condition: "damaged" };
  const { time, entries, marks, rubbed, past, future } = fieldsOf(saved);
  const side = sideOf(blank);

  function isCellWork(value: unknown): value is CellWork {
    const [cell, entry, ...lists] = listOf(value);
    const hasMarks = lists.length === 2 && lists.every((list) => isDigits(list, side));
    return isUpTo(cell, side * side - 1) && isUpTo(entry, side) && hasMarks;
  }
  function isStep(value: unknown): value is Step {
    const { puzzle, cells } = fieldsOf(value);
    const isClue = isGrid(puzzle) && !blank?.variant;
    return (puzzle === undefined || isClue) && isListOf(cells, isCellWork);
  }

  const [entered, marked, rubbedOut] = [entries, marks, rubbed].map(listOf);
  const cells = cellsIn(blank.givens).map((at): unknown => [
    at,
    entered[at],
    marked[at],
    rubbedOut[at],
  ]);
  const history = {
    id,
    game: applied(blank, { cells: cells.filter(isCellWork) }),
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

/** A variant's text is left to the engine, which may not be loaded. */
function puzzleIn(saved: unknown): Game | undefined {
  const { puzzle, sukaku, variant } = fieldsOf(saved);
  if (variant === undefined) {
    if (!isGrid(puzzle)) return undefined;
    if (sukaku === undefined) return unplayed(puzzle);
    const isSukaku = isPerCell(sukaku, (digits) => isDigits(digits, 9));
    return isSukaku ? { ...unplayed(puzzle), sukaku: sukaku.map(spelled) } : undefined;
  }
  const { givens, kind, title, level } = fieldsOf(variant);
  const side = Math.sqrt(listOf(givens).length);
  const isSquare = isUpTo(side, 25) && side >= 4 && isListOf(givens, (it) => isUpTo(it, side));
  if (!isSquare || typeof puzzle !== "string") return undefined;
  return {
    ...unplayed(spelled(givens)),
    variant: { text: puzzle, kind: textIn(kind) ?? "", title: textIn(title), level: textIn(level) },
  };
}

/** The last that a `Date` can hold. */
const LAST_TIME = 8.64e15;

const textIn = (value: unknown): string | undefined =>
  typeof value === "string" ? value : undefined;

const isUpTo = (value: unknown, most: number): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;

const isDigits = (value: unknown, side: number): value is number[] =>
  isListOf(value, (digit) => isUpTo(digit, side)) &&
  value.every((digit, at) => digit > (value[at - 1] ?? 0));
