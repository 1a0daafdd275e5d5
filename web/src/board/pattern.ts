// What the page adds to the engine's picture of a step, to make its pattern's shape plain.

import { type PathStep, indexOfCell } from "ninefold/core";
import type { Cell } from "../engine/types.ts";
import type { Scene } from "./scene.ts";

export function patternScene(step: PathStep<true>): Omit<Scene, "ink"> {
  const { technique, view } = step;
  const { picture } = view;
  const cells = view.sequence.map((name) => indexOfCell(name));
  const bands = cells.slice(1).map((cell, index): [Cell, Cell] => [cells[index], cell]);

  if (/x-wing|fish$/.test(technique) && technique !== "turbot-fish") return fishScene(step);
  switch (technique) {
    case "xy-wing":
    case "xyz-wing":
      return { picture, bands, words: { band: "sees" } };
    case "remote-pair": {
      const sets = [0, 1].map((turn) => cells.filter((_, index) => index % 2 === turn));
      return { picture, sets, bands, words: { band: "sees" } };
    }
    case "als-xz":
    case "als-xy-wing": {
      const ends = step.chain?.branches[0].filter(({ holds }) => holds) ?? [];
      const sets = ends.map(({ cell, set = [cell] }) => set.map((name) => indexOfCell(name)));
      return { picture, sets };
    }
    case "simple-colouring":
      return { picture, words: { true: "colour A", false: "colour B" } };
    default:
      return { picture };
  }
}

/** The lines that hold the digit stay hatched, and those that lose it become bands. */
function fishScene({ houses, view }: PathStep<true>): Omit<Scene, "ink"> {
  const picture = structuredClone(view.picture);
  const { size: side, squares } = picture;
  const lines = houses.map((house) => {
    const [kind, number] = house.split(" ");
    const [along, across] = kind === "row" ? [1, side] : [side, 1];
    return Array.from(
      { length: side },
      (_, index) => (Number(number) - 1) * across + index * along,
    );
  });
  const base = new Set(lines.slice(0, lines.length / 2).flat());
  squares.forEach((square, cell) => {
    if (!base.has(cell)) square.highlights = square.highlights.filter((it) => it !== "area");
    // An open circle tells a fin from the fish.
    for (const mark of square.marks) if (mark.highlight === "true") mark.highlight = "false";
  });
  const bands = lines
    .slice(lines.length / 2)
    .map((line): [Cell, Cell] => [line[0], line[side - 1]]);
  return { picture, bands, words: { false: "fin", band: "crossing line" } };
}
