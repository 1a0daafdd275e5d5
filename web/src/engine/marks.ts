// Entries and the pencil marks that they rub out. A rubbed mark is remembered, and comes back when
// no entry rules it out, so that a wrong digit leaves no trace once it is corrected.

import * as ninefold from "ninefold/core";
import {
  BLANK,
  marksWhere,
  nameOf,
  restarted,
  sideOf,
  spelled,
  withDigit,
  withMarkToggled,
} from "../game/game.ts";
import { positionOf, withWork } from "./convert.ts";
import type { Cell, Game, Marks } from "./types.ts";

export function enter(game: Game, cell: Cell, digit: number): Game {
  const before = withoutEntries(game, [cell]);
  const after = withWork(
    before,
    ninefold.enter(positionOf(before), nameOf(cell, sideOf(game)), digit),
  );
  const rubbed = union(before.rubbed, minus(before.marks, after.marks));
  return { ...after, rubbed: rubbed.with(cell, "") };
}

/** Takes out a cell's entry and its marks. */
export function erase(game: Game, cell: Cell): Game {
  const { marks, rubbed, ...rest } = withoutEntries(game, [cell]);
  return { ...rest, marks: marks.with(cell, ""), rubbed: rubbed.with(cell, "") };
}

export function toggleMark(game: Game, cell: Cell, digit: number): Game {
  const before = withoutEntries(game, [cell]);
  const marks = withMarkToggled(before.marks, cell, digit);
  // A cell without marks allows every digit, and must not get back just a few.
  const left = marks[cell] && before.rubbed[cell].replace(spelled([digit]), "");
  return { ...before, marks, rubbed: before.rubbed.with(cell, left) };
}

/** Every candidate in the cells without marks, as if they had been written before the entries. */
export function pencilIn(game: Game): Game {
  const after = withWork(game, ninefold.pencilIn(positionOf(game)));
  const ruledOut = minus(candidatesOf(restarted(game)), after.marks);
  const isFilledIn = (cell: Cell): boolean => !game.marks[cell] && game.entries[cell] === BLANK;
  const rubbed = game.rubbed.map((digits, cell) => (isFilledIn(cell) ? ruledOut[cell] : digits));
  return { ...after, rubbed };
}

export function withoutEntries(game: Game, cells: readonly Cell[]): Game {
  const entries = cells.reduce((grid, cell) => withDigit(grid, cell, null), game.entries);
  if (entries === game.entries) return game;
  const rubbed = minus(game.rubbed, candidatesOf({ ...game, entries }));
  return { ...game, entries, marks: union(game.marks, minus(game.rubbed, rubbed)), rubbed };
}

const candidatesOf = (game: Game): Marks =>
  ninefold.pencilIn(positionOf({ ...restarted(game), entries: game.entries })).marks;

const union = (a: Marks, b: Marks): Marks =>
  a.map((digits, cell) => marksWhere((it) => (digits + b[cell]).includes(it)));

const minus = (a: Marks, b: Marks): Marks =>
  a.map((digits, cell) => digits.replaceAll(/./g, (it) => (b[cell].includes(it) ? "" : it)));
