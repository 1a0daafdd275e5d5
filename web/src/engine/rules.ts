// The engine's calls that never search. They run on the page's own thread, so that a digit and its
// clashes appear in the same frame as the key press.

import * as ninefold from "ninefold/core";
import { blanksLeft, nameOf, sideOf } from "../game/game.ts";
import { cellsOf, positionOf, puzzleOf, recordsOf } from "./convert.ts";
import type { Cell, Game, Variant } from "./types.ts";

/** Moving the selection draws the same game again, and a large one takes longer than a frame. */
export function remembered<Key extends object, T>(work: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    const value = known.get(key) ?? work(key);
    known.set(key, value);
    return value;
  };
}

export const clashes = remembered((game: Game): Cell[] =>
  cellsOf(ninefold.clashes(positionOf(game)), sideOf(game)),
);

export const isSolved = (game: Game): boolean =>
  blanksLeft(game) === 0 && ninefold.isSolved(positionOf(game));

export const peers = (game: Game, cell: Cell): Cell[] =>
  cellsOf(ninefold.peers(nameOf(cell, sideOf(game)), puzzleOf(game)), sideOf(game));

export const pictureOf = remembered((game: Game) => ninefold.picture(positionOf(game)));

/** A variant's author, prose and warnings. */
export const recordOf = remembered(({ text }: Variant) => {
  const [record] = recordsOf(text);
  return record.error ? undefined : record;
});

/** A saved variant may be damaged, or have a rule that only a later engine knows. */
export function whyUnreadable(game: Game): string | undefined {
  try {
    pictureOf(game);
    return undefined;
  } catch (error) {
    if (error instanceof ninefold.SudokuError) return error.cause;
    throw error;
  }
}
