// The saved form of a session. It is a promise, which docs/web.md spells out: every later release
// must read what this one writes.

import type { Game } from "../engine/types.ts";
import { CHANGES, MODES, type Moment, NEW_SESSION, type Session } from "./session.ts";

const VERSION = 1;

type Condition = "whole" | "damaged" | "newer";

export const encode = ({ mode, game, past, shelf }: Session): string =>
  JSON.stringify({ version: VERSION, mode, game, past, shelf });

/** The session has as much as could be read. */
export function decode(text: string): { session: Session; condition: Condition } {
  const saved = fieldsOf(parse(text));
  if (typeof saved.version === "number" && saved.version > VERSION) {
    return { session: NEW_SESSION, condition: "newer" };
  }
  const past = listOf(saved.past).filter(isMoment);
  const shelf = listOf(saved.shelf).filter(isGame);
  const game = isGame(saved.game) ? saved.game : (past.at(-1)?.game ?? NEW_SESSION.game);
  const mode = MODES.find((name) => name === saved.mode) ?? NEW_SESSION.mode;
  const isWhole =
    game === saved.game && isListOf(saved.past, isMoment) && isListOf(saved.shelf, isGame);
  const session = { game, mode, past, future: [], shelf };
  return { session, condition: isWhole ? "whole" : "damaged" };
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

const isListOf = (value: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && value.every(isItem);

const isGrid = (value: unknown): boolean => typeof value === "string" && /^[1-9.]{81}$/.test(value);

const isMarks = (value: unknown): boolean =>
  listOf(value).length === 81 &&
  isListOf(value, (digits) => typeof digits === "string" && /^[1-9]{0,9}$/.test(digits));

function isGame(value: unknown): value is Game {
  const { givens, entries, marks, sukaku } = fieldsOf(value);
  return (
    isGrid(givens) && isGrid(entries) && isMarks(marks) && (sukaku === undefined || isMarks(sukaku))
  );
}

function isMoment(value: unknown): value is Moment {
  const { game, mode, change } = fieldsOf(value);
  return (
    isGame(game) && MODES.some((name) => name === mode) && CHANGES.some((kind) => kind === change)
  );
}
