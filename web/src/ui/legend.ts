// The key to whatever is drawn on the board.

import type { Scene } from "../board/scene.ts";
import { create, find } from "./dom.ts";

/** For each sign, the classes that draw it and what it means. */
const SIGNS = {
  clash: ["cell clash", "clash"],
  wrongEntry: ["cell wrong entry", "wrong digit"],
  wrongMarks: ["cell wrong", "wrong marks"],
  suspect: ["cell suspect", "likely slip"],
  doubtful: ["cell doubtful", "less likely"],
  undecided: ["cell undecided", "the solutions differ here"],
  start: ["mark start", "start"],
  pattern: ["mark pattern", "pattern"],
  true: ["mark true", "true"],
  false: ["mark false", "false"],
  strong: ["line", "makes true"],
  weak: ["line weak", "makes false"],
  band: ["line band", ""],
  contradiction: ["mark contradiction", "contradiction"],
  removed: ["mark removed", "removed"],
  placed: ["mark placed", "placed"],
};

export function showLegend({ picture, flags, roles, bands, words }: Scene): void {
  const lists = Object.entries({ ...flags, ...roles, band: bands });
  const used = new Set([
    ...lists.flatMap(([sign, list]) => (list?.length ? sign : [])),
    ...(flags?.wrong ?? []).map((cell) =>
      picture.squares[cell].digit ? "wrongEntry" : "wrongMarks",
    ),
    ...picture.squares.flatMap(({ marks }) => marks.map(({ highlight }) => highlight)),
    ...picture.decorations.map(({ strong }) => (strong ? "strong" : "weak")),
  ]);
  const items = Object.entries(SIGNS)
    .filter(([sign]) => used.has(sign))
    .map(([sign, [look, meaning]]) =>
      create("li", "", create("i", look), words?.[sign] ?? meaning),
    );
  const legend = find("#legend");
  if (legend.textContent !== items.map((item) => item.textContent).join(""))
    legend.replaceChildren(...items);
  legend.hidden = items.length === 0;
}
