// What the board shows. Each mode describes a scene, and the board draws it.

import type { Picture } from "ninefold/core";
import type { Cell } from "../engine/types.ts";

/** The ways to single out a cell, each with what a screen reader says. board.css has their looks. */
export const FLAGS = {
  clash: "clashes",
  wrong: "wrong",
  suspect: "suspect",
  doubtful: "possibly wrong",
  undecided: "undecided",
  unsure: "unsure",
  area: "look here",
  pattern: "part of the pattern",
  trying: "being tried",
  rejected: "rejected",
  peer: "",
  twin: "",
} as const;

export type Flag = keyof typeof FLAGS;

/** How a picture writes each digit, from 1. */
export const symbolsOf = ({ symbols, size }: Picture): string[] =>
  symbols ?? Array.from({ length: size }, (_, index) => String(index + 1));

/** Whether some digit is written with two figures. */
export const hasNumbers = ({ symbols }: Picture): boolean => symbols?.at(-1)?.length === 2;

/** A candidate. */
export interface Spot {
  cell: Cell;
  digit: number;
}

export interface Scene {
  picture: Picture;
  /** Who wrote the digits that are not given. */
  ink: "entry" | "solved";
  /** Cells to single out, besides those that the picture highlights. */
  flags?: Partial<Record<Flag, readonly Cell[]>>;
  /** Where a chain starts, and where it contradicts itself. */
  roles?: Record<"start" | "contradiction", readonly Spot[]>;
  /** Groups of cells, which are lettered from A. */
  sets?: readonly Cell[][];
  /** Broad strokes, each from one cell to another. */
  bands?: readonly [Cell, Cell][];
  /** What a sign means here, if not what it usually does. */
  words?: Partial<Record<string, string>>;
  /** The cells that take typing. */
  editable?: "all" | "blanks";
  /** The selection is hidden, to keep out of a hint's way. */
  isHint?: boolean;
}
