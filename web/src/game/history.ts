// A game with its own undo and redo. It is a value too.

import type { Cell, Game, Grid } from "../engine/types.ts";
import { cellsIn, digitsIn, hasPuzzle, restarted, samePuzzle, spelled, withDigit } from "./game.ts";

export type CellWork = readonly [cell: Cell, entry: number, marks: number[], rubbed: number[]];

/** What to write over a game to reach the one before or after it. Only a clue's step has a puzzle. */
export interface Step {
  readonly puzzle?: Grid;
  readonly cells: readonly CellWork[];
}

export interface History {
  readonly id: string;
  readonly game: Game;
  /** The nearest step is the last. */
  readonly past: readonly Step[];
  readonly future: readonly Step[];
  /** When it last changed, in milliseconds since 1970. */
  readonly time: number;
}

export type Direction = "past" | "future";

const LONGEST_PAST = 500;
const MOST_TYPOS = 4;

export const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

export function begun(game: Game): History {
  return { id: newId(), game, past: [], future: [], time: Date.now() };
}

export const isClue = (step: Step | undefined): boolean => step?.puzzle !== undefined;

/** The history one step longer, whatever that step is. */
export function extended(history: History, game: Game): History {
  const past = [...history.past, stepTo(history.game, game)].slice(-LONGEST_PAST);
  return { ...history, game, past, future: [], time: Date.now() };
}

/**
 * The history after the player's change. Unless its clues are still being typed, editing them begins
 * another game and leaves this one as it is. A few edits mend a typo, and the player's work comes
 * along. More make another puzzle, to which it does not belong.
 */
export function changed(history: History, game: Game): History {
  if (samePuzzle(game, history.game)) return extended(history, game);
  const isTyping = isClue(history.past.at(-1)) || !hasPuzzle(history.game);
  const draft = isTyping ? history : begun(history.game);
  const firstEdit = draft.past.at(draft.past.findLastIndex((step) => !isClue(step)) + 1);
  const before = firstEdit?.puzzle ?? draft.game.givens;
  const edits = cellsIn(before).filter((cell) => game.givens[cell] !== before[cell]).length;
  return extended(draft, edits > MOST_TYPOS ? restarted(game) : game);
}

/** One step into the past, which is undo, or into the future, which is redo. */
export function travelled(history: History, to: Direction): History {
  const step = history[to].at(-1);
  if (!step) return history;
  const back = to === "past" ? "future" : "past";
  const game = applied(history.game, step);
  return {
    ...history,
    game,
    [to]: history[to].slice(0, -1),
    [back]: [...history[back], stepTo(history.game, game)],
    time: Date.now(),
  };
}

export function workAt(game: Game, cell: Cell): CellWork {
  const [entry] = digitsIn(game.entries[cell]);
  return [cell, entry, digitsIn(game.marks[cell]), digitsIn(game.rubbed[cell])];
}

export function applied(game: Game, { puzzle = game.givens, cells }: Step): Game {
  let { entries } = game;
  const [marks, rubbed] = [[...game.marks], [...game.rubbed]];
  for (const [cell, entry, marked, rubbedOut] of cells) {
    entries = withDigit(entries, cell, entry || null);
    marks[cell] = spelled(marked);
    rubbed[cell] = spelled(rubbedOut);
  }
  return { ...game, givens: puzzle, entries, marks, rubbed };
}

function stepTo(target: Game, from: Game): Step {
  const differs = (cell: Cell): boolean =>
    (["entries", "marks", "rubbed"] as const).some((it) => target[it][cell] !== from[it][cell]);
  const cells = cellsIn(target.givens)
    .filter(differs)
    .map((cell) => workAt(target, cell));
  return target.givens === from.givens ? { cells } : { puzzle: target.givens, cells };
}
