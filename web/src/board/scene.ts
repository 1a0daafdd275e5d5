// What the board shows. Each mode describes a scene, and the board draws it.

import type { Candidate, Cell, Grid, Link, Marks, Role } from "../engine/types.ts";

/** The ways to single out a cell, each with what a screen reader says. board.css has their looks. */
export const FLAGS = {
  clash: "clashes",
  wrong: "wrong",
  suspect: "suspect",
  doubtful: "possibly wrong",
  undecided: "undecided",
  area: "look here",
  pattern: "part of the pattern",
  trying: "being tried",
  rejected: "rejected",
  peer: "",
  twin: "",
} as const;

export type Flag = keyof typeof FLAGS;

export interface Scene {
  givens: Grid;
  /** The digits on the board, givens included. */
  digits: Grid;
  /** Who wrote those that are not given. */
  ink: "entry" | "solved";
  marks?: Marks | null;
  flags?: Partial<Record<Flag, readonly Cell[]>>;
  candidates?: readonly (Candidate & { role: Role })[];
  /** A digit about to be written, shown at full size. */
  placement?: Candidate | null;
  links?: readonly Link[];
  /** The cells that take typing. */
  editable?: "all" | "blanks";
}
