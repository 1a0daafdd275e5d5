// Every game in one file, to keep or to take to another browser. Its form is a promise too.

import { type History, newId } from "./history.ts";
import { VERSION, decode, encode, isNewer } from "./saved.ts";
import { fieldsOf, parse } from "./untrusted.ts";

const FORMAT = "ninefold games";

export const writeFile = (histories: readonly History[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, games: histories.map(encode) });

/** `flawed` counts the games that could be read only in part, or not at all. */
export function readFile(
  text: string,
): { histories: History[]; flawed: number } | { error: string } {
  const file = parse(text);
  const { format, games } = fieldsOf(file);
  if (format === FORMAT && isNewer(file))
    return { error: "it is from a newer version of this page" };
  if (format !== FORMAT || !Array.isArray(games)) {
    return { error: "it is damaged, or was not made by Export games" };
  }
  const readings = games.map((saved) => decode(newId(), saved));
  return {
    histories: readings.flatMap(({ history }) => history ?? []),
    flawed: readings.filter(({ condition }) => condition !== "whole").length,
  };
}
