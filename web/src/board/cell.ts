// One cell of the board: what it looks like and what a screen reader says of it.

import type { Picture, Point, Square } from "ninefold/core";
import type { Cell } from "../engine/types.ts";
import { create } from "../ui/dom.ts";
import { FLAGS, type Flag, type Scene, hasNumbers } from "./scene.ts";

interface Look {
  /** In the puzzle's alphabet, as the marks are. */
  digit: string | undefined;
  /** A mark's signs are its classes, and its words are what they mean. */
  marks: { digit: string; at: Point; signs: string[]; words: string[] }[];
  /** The letters of the sets that the cell is in. */
  sets: string;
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
    // On a large grid the marks run together, and are as large as their length allows.
    const gap = hasNumbers(scene.picture) ? 0.5 : 0;
    const length = look.marks.reduce((sum, { digit }) => sum + digit.length + gap, 0);
    element.style.setProperty("--lines", String(Math.ceil(Math.sqrt(length / 1.4))));
    element.replaceChildren(...contentOf(look));
    element.setAttribute("aria-label", `${this.#spokenName}: ${labelOf(look)}`);
    element.setAttribute("aria-readonly", String(look.isLocked));
    element.setAttribute("aria-invalid", String(look.flags.some(isFault)));
  }
}

const isFault = (flag: Flag): boolean => flag === "clash" || flag === "wrong" || flag === "suspect";

const symbolOf = ({ symbols }: Picture, digit: number): string =>
  symbols?.[digit - 1] ?? `${digit}`;

function lookOf(scene: Scene, cell: Cell): Look {
  const { picture, ink, flags, editable, sets = [] } = scene;
  const { digit, given, highlights, marks } = picture.squares[cell];
  const has = (flag: Flag): unknown =>
    highlights.some((it) => it === flag) || flags?.[flag]?.includes(cell);
  return {
    digit: digit ? symbolOf(picture, digit) : undefined,
    ink: given ? "given" : highlights.includes("placed") ? "placed" : ink,
    marks: marks.map((mark) => markOf(scene, cell, mark)),
    sets: sets.map((set, index) => (set.includes(cell) ? "ABC"[index] : "")).join(""),
    flags: (Object.keys(FLAGS) as Flag[]).filter(has),
    isLocked: editable !== "all" && (given || !editable),
  };
}

function markOf(
  { picture, roles, words }: Scene,
  cell: Cell,
  { digit, at, highlight }: Square["marks"][number],
): Look["marks"][number] {
  const played = Object.entries(roles ?? {})
    .filter(([, spots]) => spots.some((spot) => spot.cell === cell && spot.digit === digit))
    .map(([role]) => role);
  const signs = highlight ? [highlight, ...played] : played;
  const meaning = (sign: string): string =>
    words?.[sign] ?? sign.replace("pattern", "in the pattern");
  return { digit: symbolOf(picture, digit), at, signs, words: signs.map(meaning) };
}

function contentOf(look: Look): HTMLElement[] {
  if (look.digit) return [create("span", "digit", look.digit)];
  const marks = look.marks.map(({ digit, signs, at: [x, y] }) => {
    const mark = create("span", ["mark", ...signs].join(" "), digit);
    Object.assign(mark.style, { left: `${100 * x}%`, top: `${100 * y}%` });
    return mark;
  });
  return look.sets ? [...marks, create("b", `set ${look.sets[0]}`, look.sets)] : marks;
}

function labelOf({ digit, ink, marks, flags, sets }: Look): string {
  const spoken = marks.map((mark) => [mark.digit, ...mark.words].join(" "));
  const blank = marks.length > 0 ? `pencil marks ${spoken.join(", ")}` : "blank";
  const content = digit ? `${digit}, ${ink}` : blank;
  return [content, sets && `set ${sets}`, ...flags.map((flag) => FLAGS[flag])]
    .filter(Boolean)
    .join(", ");
}
