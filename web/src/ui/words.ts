// Wording that several parts of the page share.

import type { Game, Verdict } from "../engine/types.ts";
import { filled } from "../game/game.ts";

export const numeral = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** One of the engine's clauses, as a sentence. */
export const sentence = (clause: string): string => `${capitalised(clause)}.`;

/** Such as "Hard · rated 4.2 · 26 clues", or "Easy · 6×6 killer". */
export function describePuzzle(game: Game, difficulty: Verdict["difficulty"] | undefined): string {
  const { kind, level } = game.variant ?? {};
  if (kind !== undefined) return level ? `${capitalised(level)} · ${kind}` : kind;
  return [
    difficulty && capitalised(difficulty.level),
    difficulty?.rating && `rated ${difficulty.rating}`,
    game.sukaku ? "pencil-mark puzzle" : counted(filled(game.givens).length, "clue"),
  ]
    .filter(Boolean)
    .join(" · ");
}
