// All that the page remembers, and the ways in which it changes. A session is a value too.

import type { Game } from "../engine/types.ts";
import { CELLS, EMPTY, hasWork, restarted, sameGame, samePuzzle } from "./game.ts";

export const MODES = ["enter", "play", "explain", "watch"] as const;
export type ModeName = (typeof MODES)[number];

/** A clue typed or erased, a move in play, or another puzzle altogether. */
export const CHANGES = ["clue", "move", "puzzle"] as const;
export type Change = (typeof CHANGES)[number];

/** What to go back to, and the kind of change that lies between it and now. */
export interface Moment {
  readonly game: Game;
  readonly mode: ModeName;
  readonly change: Change;
}

export interface Session {
  readonly game: Game;
  readonly mode: ModeName;
  /** For undo and redo. The nearest moment is the last. */
  readonly past: readonly Moment[];
  readonly future: readonly Moment[];
  /** Games in progress that gave way to another puzzle, newest first. They outlast `past`. */
  readonly shelf: readonly Game[];
}

const LONGEST_PAST = 200;
const LONGEST_SHELF = 50;
const MOST_TYPOS = 4;

export const NEW_SESSION: Session = { game: EMPTY, mode: "enter", past: [], future: [], shelf: [] };

export function changed(session: Session, change: Change, game: Game, mode: ModeName): Session {
  if (sameGame(game, session.game)) return { ...session, mode };
  const past = [...session.past, momentOf(session, change)].slice(-LONGEST_PAST);
  const moved = { ...movedTo(session, change, game, mode), past, future: [] };
  return change === "clue" ? withCluesEdited(moved) : moved;
}

/**
 * A few edited clues mend a typo, and the player's work stays. More make another puzzle, to which
 * it does not belong. Either way, the game as it was before the edits goes on the shelf.
 */
function withCluesEdited(session: Session): Session {
  const { game, past, shelf } = session;
  const before = past[past.findLastIndex(({ change }) => change !== "clue") + 1].game;
  const edits = CELLS.filter((cell) => game.givens[cell] !== before.givens[cell]).length;
  if (edits === 0) return session;
  const kept = edits > MOST_TYPOS ? restarted(game) : game;
  return { ...session, game: kept, shelf: shelved(shelf, [before]) };
}

export type Direction = "past" | "future";

/** The session at its nearest moment in the past, which is undo, or in the future, which is redo. */
export function travelled(session: Session, to: Direction): Session {
  const moment = session[to].at(-1);
  if (!moment) return session;
  const back = to === "past" ? "future" : "past";
  return {
    ...movedTo(session, moment.change, moment.game, moment.mode),
    [to]: session[to].slice(0, -1),
    [back]: [...session[back], momentOf(session, moment.change)],
  };
}

/** The shelf with these games at its front, each in place of any other game of its puzzle. */
export function shelved(shelf: readonly Game[], games: readonly Game[]): Game[] {
  const all = [...games.filter(hasWork), ...shelf];
  const isFirst = (game: Game, index: number): boolean =>
    all.findIndex((other) => samePuzzle(game, other)) === index;
  return all.filter(isFirst).slice(0, LONGEST_SHELF);
}

const momentOf = ({ game, mode }: Session, change: Change): Moment => ({ game, mode, change });

function movedTo(session: Session, change: Change, game: Game, mode: ModeName): Session {
  const shelf = change === "puzzle" ? shelved(session.shelf, [session.game]) : session.shelf;
  return { ...session, game, mode, shelf: shelf.filter((other) => !sameGame(other, game)) };
}
