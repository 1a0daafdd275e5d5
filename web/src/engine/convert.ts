// The page's game, which is saved as it is, to and from the package's puzzles.

import { SudokuError, indexOfCell, read } from "ninefold/core";
import type * as ninefold from "ninefold/core";
import { BLANK, CELLS, DIGITS, EMPTY } from "../game/game.ts";
import type { Cell, Game, Reading } from "./types.ts";

export const cellsOf = (names: readonly ninefold.Cell[]): Cell[] =>
  names.map((name) => indexOfCell(name));

/** A game's puzzle as one word: 81 characters, or 729 for a Sukaku. */
export function lineOf({ givens, sukaku }: Game): string {
  if (!sukaku) return givens;
  // A given overrides its cell's candidates, so that clues can be typed over a Sukaku.
  const allowed = CELLS.map((cell) => (givens[cell] === BLANK ? sukaku : givens)[cell]);
  return allowed
    .flatMap((digits) => DIGITS.map((it) => (digits.includes(`${it}`) ? it : BLANK)))
    .join("");
}

/** The package would refuse an entry under a given. */
export function positionOf({ givens, entries, marks }: Game): ninefold.Position {
  const shown = CELLS.map((cell) => (givens[cell] === BLANK ? entries[cell] : BLANK));
  return { puzzle: givens, entries: shown.join(""), marks };
}

/** The game with the package's entries and marks, and still with any entries under its givens. */
export function withWork(game: Game, { entries, marks }: ninefold.Game): Game {
  const all = CELLS.map((cell) => (game.givens[cell] === BLANK ? entries : game.entries)[cell]);
  return { ...game, entries: all.join(""), marks };
}

/** The first puzzle of a text, and how many records it has. */
export function readGame(text: string): Reading {
  try {
    const records = read(text);
    const [first] = records;
    if (first.error) throw new SudokuError({ kind: "invalid", ...first.error });
    return { game: gameOf(first), count: records.length };
  } catch (error) {
    if (!(error instanceof SudokuError) || error.kind !== "invalid") throw error;
    return { error: error.message, cause: error.cause };
  }
}

export function gameOf({ puzzle, entries, marks }: ninefold.PuzzleRecord): Game {
  const work = { ...EMPTY, entries: entries ?? EMPTY.entries, marks: marks ?? EMPTY.marks };
  if (puzzle.length === CELLS.length) return { ...work, givens: puzzle };
  const allowed = CELLS.map((cell) => puzzle.slice(9 * cell, 9 * cell + 9).replaceAll(BLANK, ""));
  return {
    ...work,
    givens: allowed.map((digits) => (digits.length === 1 ? digits : BLANK)).join(""),
    sukaku: allowed.map((digits) => (digits.length === 1 ? DIGITS.join("") : digits)),
  };
}
