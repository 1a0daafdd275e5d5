// The share links. They are a promise, which docs/web.md spells out: old links must always open.

import { classicRecordsOf, lineOf, readGame } from "../engine/convert.ts";
import { loadFullEngine } from "../engine/module.ts";
import type { Game, Reading } from "../engine/types.ts";
import { BLANK } from "./game.ts";
import { pack, unpack } from "./packing.ts";

/** Well above the 729 characters of a pencil-mark puzzle, and short enough to read at once. */
const LONGEST_PUZZLE = 4000;

export async function linkTo(game: Game): Promise<string> {
  // Chat programs take a dot at the end of a link for a full stop, and drop a dash or an underscore.
  const hash = game.variant
    ? `#v=${(await pack(game.variant.text)).replace(/-$/, "%2D").replace(/_$/, "%5F")}`
    : `#p=${lineOf(game).replaceAll(BLANK, "0")}`;
  return new URL(hash, location.href).href;
}

/** Takes off the punctuation that a sentence has put after a link's last cell. */
export const withoutFullStop = (text: string): string =>
  text.replaceAll(/(=(?:[\d.]{729}|[\d.]{81}))\)?[.,;:!?]?\)?(?=\s|$)/g, "$1");

/** The puzzle of the `#p=` link in the page's address, if it has one. */
export function readClassicLink(): Reading | undefined {
  const puzzle = new URLSearchParams(withoutFullStop(location.hash).slice(1)).get("p");
  if (puzzle === null) return undefined;
  if (puzzle.length > LONGEST_PUZZLE) return { error: "it is too long" };
  return withoutPlace(readGame(puzzle, classicRecordsOf));
}

/** The packed puzzle of the `#v=` link in some text, if it has one. */
export const variantLinkIn = (text: string): string | undefined =>
  /#v=([\w%-]*)/.exec(text)?.[1].replace(/%2D/gi, "-").replace(/%5F/gi, "_");

export async function readVariantLink(packed: string): Promise<Reading> {
  const text = await unpack(packed);
  if (typeof text !== "string") return text;
  const error = await loadFullEngine();
  return error ? { error } : withoutPlace(readGame(text));
}

/** A link has no lines to point to. */
function withoutPlace(reading: Reading): Reading {
  return "error" in reading ? { error: reading.cause ?? reading.error } : reading;
}

/** Takes the puzzle out of the address, so that a reload does not bring it back. */
export function dropLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
