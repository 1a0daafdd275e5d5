// A chain's candidates are true or false only under some supposition, so each is drawn by itself.

import {
  type Chain,
  type ChainLink,
  type LinkDecoration,
  type Picture,
  type Point,
  indexOfCell,
} from "ninefold/core";
import type { Scene, Spot } from "./scene.ts";

export interface Case {
  /** Such as "If r1c8 is 2". */
  name: string;
  scene: Pick<Scene, "picture" | "roles">;
}

/** `picture` is the engine's drawing of the whole chain. */
export function casesOf({ form, branches }: Chain, picture: Picture): Case[] {
  const [first] = branches;
  const [start, end] = [first[0], first[first.length - 1]];
  const drawn = (from: ChainLink, drawing: Picture, contradiction: Spot[] = []): Case => ({
    name: `If ${(from.cells ?? [from.cell]).join(", ")} ${from.holds ? "is" : isNot(from)} ${from.digit}`,
    scene: { picture: drawing, roles: { start: spotsOf(from), contradiction } },
  });
  switch (form) {
    case "contradiction":
    case "reversal":
      return [drawn(start, picture, spotsOf(end))];
    case "alternating":
    case "ring":
    case "cycle":
      return [drawn(start, picture), drawn({ ...end, holds: !end.holds }, reversed(picture))];
    default:
      return branches.map((branch) => drawn(branch[0], withBranch(picture, branch)));
  }
}

const isNot = ({ cells = [] }: ChainLink): string => (cells.length > 1 ? "are not" : "is not");

const spotsOf = ({ cell, cells = [cell], digit }: ChainLink): Spot[] =>
  cells.map((name) => ({ cell: indexOfCell(name), digit }));

/** The picture with new arrows, and with a new say on each candidate that it calls true or false. */
function redrawn(
  picture: Picture,
  decorations: LinkDecoration[],
  holds: (spot: Spot, held: boolean) => boolean | undefined,
): Picture {
  const squares = structuredClone(picture.squares);
  squares.forEach(({ marks }, cell) => {
    for (const mark of marks) {
      if (mark.highlight !== "true" && mark.highlight !== "false") continue;
      const claim = holds({ cell, digit: mark.digit }, mark.highlight === "true");
      mark.highlight = claim === undefined ? null : claim ? "true" : "false";
    }
  });
  return { ...picture, squares, decorations };
}

/** The same chain, read from its other end. */
function reversed(picture: Picture): Picture {
  const links = picture.decorations.map((link) => ({ ...link, from: link.to, to: link.from }));
  return redrawn(picture, links, (_, held) => !held);
}

function withBranch(picture: Picture, branch: ChainLink[]): Picture {
  const { size: side, squares } = picture;
  const pointOf = (link: ChainLink): Point => {
    const [{ cell, digit }] = spotsOf(link);
    const [x, y] = squares[cell].marks.find((mark) => mark.digit === digit)?.at ?? [0.5, 0.5];
    return [(cell % side) + x, Math.floor(cell / side) + y];
  };
  const links = branch.flatMap((link) =>
    link.from.map((index): LinkDecoration => ({
      kind: "link",
      from: pointOf(branch[index]),
      to: pointOf(link),
      strong: link.holds,
    })),
  );
  return redrawn(
    picture,
    links.filter(({ from, to }) => from.join() !== to.join()),
    ({ cell, digit }) =>
      branch.find((it) => it.digit === digit && indexOfCell(it.cell) === cell)?.holds,
  );
}
