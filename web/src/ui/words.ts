// Wording that several parts of the page share.

import type { Game, Verdict } from "../engine/types.ts";
import { filled } from "../game/game.ts";

export const numeral = (count: number): string => count.toLocaleString("en");

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "Hard · rated 4.2 · 26 clues". */
export function describePuzzle(game: Game, difficulty: Verdict["difficulty"] | undefined): string {
  return [
    difficulty && capitalised(difficulty.level),
    difficulty?.rating && `rated ${difficulty.rating}`,
    game.sukaku ? "pencil-mark puzzle" : counted(filled(game.givens).length, "clue"),
  ]
    .filter(Boolean)
    .join(" · ");
}
