// Reads what the first release saved: one game, one past that ran through every game before it, and
// a shelf of games without a past.

import type { Game } from "../engine/types.ts";
import { EMPTY, hasPuzzle, sameGame } from "./game.ts";
import { type History, begun, extended } from "./history.ts";
import { fieldsOf, isGrid, isListOf, isPerCell, listOf } from "./untrusted.ts";

type OldGame = Omit<Game, "rubbed">;

interface Moment {
  game: OldGame;
  /** What followed it. After "puzzle", the next moment is of another game. */
  change?: unknown;
}

/** The games that can be read, each with its part of the past. The first is the one that was open. */
export function readVersion1(saved: unknown): { histories: History[]; isWhole: boolean } {
  const { game, past, shelf } = fieldsOf(saved);
  const played = historiesOf([...listOf(past), { game }].filter(isMoment));
  const shelved = listOf(shelf)
    .filter(isGame)
    .map((old) => begun(renewed(old)))
    .filter((it) => !played.some((other) => sameGame(it.game, other.game)));
  // It kept no dates, so these only keep the order.
  const now = Date.now();
  const histories = [...played, ...shelved]
    .filter((it, index) => index === 0 || it.past.length > 0 || hasPuzzle(it.game))
    .map((it, index) => Object.assign(it, { time: now - index }));
  return {
    histories,
    isWhole: isGame(game) && isListOf(past, isMoment) && isListOf(shelf, isGame),
  };
}

/** Newest first. A game that was left and taken up again has one history. */
function historiesOf(moments: Moment[]): History[] {
  let histories: History[] = [];
  moments.forEach((moment, index) => {
    const game = renewed(moment.game);
    const goesOn = index > 0 && moments[index - 1].change !== "puzzle";
    const old = goesOn ? histories[0] : histories.find((it) => sameGame(it.game, game));
    const next = goesOn ? extended(histories[0], game) : (old ?? begun(game));
    histories = [next, ...histories.filter((it) => it !== old)];
  });
  return histories;
}

const renewed = (game: OldGame): Game => ({ ...game, rubbed: EMPTY.rubbed });

const isDigits = (value: unknown): value is string =>
  typeof value === "string" && /^1?2?3?4?5?6?7?8?9?$/.test(value);

function isGame(value: unknown): value is OldGame {
  const { givens, entries, marks, sukaku } = fieldsOf(value);
  const hasMarks = isPerCell(marks, isDigits) && isPerCell(sukaku ?? marks, isDigits);
  return isGrid(givens) && isGrid(entries) && hasMarks;
}

const isMoment = (value: unknown): value is Moment => isGame(fieldsOf(value).game);
