// One cell of the board: what it looks like and what a screen reader says of it.

import type { Square } from "ninefold/core";
import type { Cell } from "../engine/types.ts";
import { create } from "../ui/dom.ts";
import { FLAGS, type Flag, type Scene } from "./scene.ts";

interface Look extends Pick<Square, "digit" | "marks"> {
  ink: "given" | "entry" | "solved" | "placed";
  flags: Flag[];
  isLocked: boolean;
}

export class CellView {
  readonly element = create("div", "cell");
  readonly name: string;
  readonly #spokenName: string;
  #drawn = "";

  /** The row and the column count from 1. */
  constructor(row: number, column: number) {
    this.name = `r${row}c${column}`;
    this.#spokenName = `Row ${row}, column ${column}`;
    this.element.setAttribute("role", "gridcell");
  }

  showSelected(isSelected: boolean): void {
    this.element.tabIndex = isSelected ? 0 : -1;
    this.element.setAttribute("aria-selected", String(isSelected));
  }

  draw(scene: Scene, cell: Cell): void {
    const look = lookOf(scene, cell);
    // Most cells stay as they are from one frame to the next.
    const key = JSON.stringify(look);
    if (key === this.#drawn) return;
    this.#drawn = key;

    const { element } = this;
    element.className = ["cell", ...(look.digit ? [look.ink] : []), ...look.flags].join(" ");
    element.replaceChildren(...contentOf(look));
    element.setAttribute("aria-label", `${this.#spokenName}: ${labelOf(look)}`);
    element.setAttribute("aria-readonly", String(look.isLocked));
    element.setAttribute("aria-invalid", String(look.flags.some(isFault)));
  }
}

const isFault = (flag: Flag): boolean => flag === "clash" || flag === "wrong" || flag === "suspect";

function lookOf({ picture, ink, flags, editable }: Scene, cell: Cell): Look {
  const { digit, given, highlights, marks } = picture.squares[cell];
  const has = (flag: Flag): unknown =>
    highlights.some((it) => it === flag) || flags?.[flag]?.includes(cell);
  return {
    digit,
    ink: given ? "given" : highlights.includes("placed") ? "placed" : ink,
    marks,
    flags: (Object.keys(FLAGS) as Flag[]).filter(has),
    isLocked: editable !== "all" && (given || !editable),
  };
}

function contentOf(look: Look): HTMLElement[] {
  if (look.digit) return [create("span", "digit", String(look.digit))];
  return look.marks.map(({ digit, highlight, at: [x, y] }) => {
    const mark = create("span", `mark ${highlight ?? ""}`, String(digit));
    Object.assign(mark.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    return mark;
  });
}

function labelOf({ digit, ink, marks, flags }: Look): string {
  const spoken = marks.map((mark) =>
    [mark.digit, mark.highlight?.replace("pattern", "in the pattern")].join(" ").trim(),
  );
  const blank = marks.length > 0 ? `pencil marks ${spoken.join(", ")}` : "blank";
  const content = digit ? `${digit}, ${ink}` : blank;
  return [content, ...flags.map((flag) => FLAGS[flag])].filter(Boolean).join(", ");
}
