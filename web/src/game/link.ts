// The share link. It is a promise, which docs/web.md spells out: old links must always open.

import { lineOf, readGame } from "../engine/convert.ts";
import type { Game, Reading } from "../engine/types.ts";
import { BLANK } from "./game.ts";

/** Well above the 729 characters of a pencil-mark puzzle, and short enough to read at once. */
const LONGEST_PUZZLE = 4000;

export function linkTo(game: Game): string {
  // Chat programs take a dot at the end of a link for a full stop.
  return new URL(`#p=${lineOf(game).replaceAll(BLANK, "0")}`, location.href).href;
}

/** Takes off the punctuation that a sentence has put after a link's last cell. */
export const withoutFullStop = (text: string): string =>
  text.replaceAll(/(=(?:[\d.]{729}|[\d.]{81}))\)?[.,;:!?]?\)?(?=\s|$)/g, "$1");

/** The puzzle in the page's address, if it has one. */
export function readLink(): Reading | undefined {
  const puzzle = new URLSearchParams(withoutFullStop(location.hash).slice(1)).get("p");
  if (puzzle === null) return undefined;
  if (puzzle.length > LONGEST_PUZZLE) return { error: "it is too long" };
  const reading = readGame(puzzle);
  // A link has no lines to point to.
  return "error" in reading ? { error: reading.cause ?? reading.error } : reading;
}

/** Takes the puzzle out of the address, so that a reload does not bring it back. */
export function dropLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
