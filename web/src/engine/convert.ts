// The page's game, which is saved as it is, to and from the package's puzzles.

import { SudokuError, indexOfCell, read, toRows } from "ninefold/core";
import type * as ninefold from "ninefold/core";
import { BLANK, EMPTY, cellsIn, spelled, unplayed } from "../game/game.ts";
import type { Cell, Game, Grid, Reading } from "./types.ts";

const NINE = "123456789";
/** A puzzle's name for its kind has room for this many kinds of rule. */
const MOST_KINDS = 2;
/** A line of more cells shows its size by itself. */
const MOST_SMALL_CELLS = 121;

export const cellsOf = (names: readonly ninefold.Cell[], side = 9): Cell[] =>
  names.map((name) => indexOfCell(name, { size: side }));

/** A solution or a puzzle's givens, from whatever alphabet they are in. */
export const gridOf = (text: string): Grid => spelled(toRows(text).flat());

/** A game's puzzle on one line: 81 characters, 729 for a Sukaku, or a variant's text. */
export function lineOf({ givens, sukaku, variant }: Game): string {
  if (!sukaku) return variant?.text ?? givens;
  // A given overrides its cell's candidates, so that clues can be typed over a Sukaku.
  const allowed = cellsIn(givens).map((cell) => (givens[cell] === BLANK ? sukaku : givens)[cell]);
  return allowed
    .flatMap((digits) => Array.from(NINE, (it) => (digits.includes(it) ? it : BLANK)))
    .join("");
}

/** As a position, a small grid needs no size beside it. */
export const puzzleOf = (game: Game): ninefold.Position => ({ puzzle: lineOf(game) });

/** The package would refuse an entry under a given. */
export function positionOf({ givens, entries, marks, variant }: Game): ninefold.Position {
  const shown = cellsIn(givens).map((cell) => (givens[cell] === BLANK ? entries[cell] : BLANK));
  return { puzzle: variant?.text ?? givens, entries: shown.join(""), marks };
}

/** The game with the package's entries and marks, and still with any entries under its givens. */
export function withWork(game: Game, { entries, marks }: ninefold.Game): Game {
  const all = Array.from(game.givens, (it, cell) => (it === BLANK ? entries : game.entries)[cell]);
  return { ...game, entries: all.join(""), marks };
}

/** The records of a text. Bare grids are taken to have the size that they seem to. */
export function recordsOf(text: string): ReturnType<typeof read> {
  const records = read(text, { view: true });
  const [{ error, view }] = records;
  if (!error) return records;
  // The engine suggests only the commonest sizes, as the text may be a classic puzzle cut short.
  const cells = text.trim().split(/\s/.test(text.trim()) ? /\s+/ : "", MOST_SMALL_CELLS + 1);
  const size = view?.size ?? Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < 4 || size === 9) return records;
  const sized = read(text, { view: true, size });
  return view || !sized[0].error ? sized : records;
}

/** A text that must be classic is given no other size. */
export const classicRecordsOf = (text: string): ReturnType<typeof read> => read(text);

/** The first puzzle of a text, and how many records it has. */
export function readGame(text: string, readRecords = recordsOf): Reading {
  try {
    const records = readRecords(text);
    const [first] = records;
    if (first.error) throw new SudokuError({ kind: "invalid", ...first.error });
    return { game: gameOf(first), count: records.length, warnings: first.view?.warnings ?? [] };
  } catch (error) {
    if (!(error instanceof SudokuError) || error.kind === "module") throw error;
    const isAtStart = error.line === 1 && error.column === 1;
    return { error: isAtStart ? error.cause : error.message, cause: error.cause };
  }
}

function gameOf({ puzzle, entries, marks, title, view }: ninefold.PuzzleRecord): Game {
  if (view) {
    const { size, text, kinds } = view;
    const rules = kinds.length > MOST_KINDS ? "mixed rules" : kinds.join(", ");
    const kind = `${size}×${size} ${rules}`.trim();
    return { ...unplayed(gridOf(text)), variant: { text, kind, title } };
  }
  if (!/^[\d.]{81}$|^[\d.]{729}$/.test(puzzle)) {
    throw new SudokuError({ kind: "invalid", cause: "it is not a classic puzzle" });
  }
  const work = { ...EMPTY, entries: entries ?? EMPTY.entries, marks: marks ?? EMPTY.marks };
  if (puzzle.length === EMPTY.givens.length) return { ...work, givens: puzzle };
  const allowed = cellsIn(EMPTY.givens).map((cell) =>
    puzzle.slice(9 * cell, 9 * cell + 9).replaceAll(BLANK, ""),
  );
  return {
    ...work,
    givens: allowed.map((digits) => (digits.length === 1 ? digits : BLANK)).join(""),
    sukaku: allowed.map((digits) => (digits.length === 1 ? NINE : digits)),
  };
}
