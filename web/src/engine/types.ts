// The game, and what the page asks the engine about it.

import type { GlobalRule, HintStep, Level } from "ninefold/core";

/** A cell's index in reading order, from 0. */
export type Cell = number;

/** A character for each cell: a digit, with A to P for 10 to 25, or "." for a blank. */
export type Grid = string;

/** For each cell, some digits in ascending order, such as "147". */
export type Marks = readonly string[];

export interface Game {
  readonly givens: Grid;
  /** An entry under a given is kept and ignored. */
  readonly entries: Grid;
  readonly marks: Marks;
  /** The marks that entries have rubbed out. They come back when those entries go. */
  readonly rubbed: Marks;
  /** Only in a pencil-mark puzzle: the digits that each cell without a given may take. */
  readonly sukaku?: Marks;
  /** Only in a puzzle of another size, or with more rules. Its givens cannot be edited. */
  readonly variant?: Variant;
}

export interface Variant {
  /** The whole puzzle, for the engine. The rest is for a list of games, which does without that. */
  readonly text: string;
  /** Such as "6×6 killer". */
  readonly kind: string;
  readonly title?: string;
  /** Only a puzzle that was made here has one. */
  readonly level?: string;
}

/** A puzzle to make. A classic one has no kind. */
export interface Order {
  level: Level;
  kind?: { size: number; rules: (GlobalRule | "killer" | "jigsaw")[] };
}

/** The cause is the error without its place in the text. */
export type Reading =
  { game: Game; count: number; warnings: string[] } | { error: string; cause?: string };

export interface Verdict {
  status: "unique" | "multiple" | "unfinished" | "unsolvable" | "conflict" | "undecided";
  sentences: string[];
  /** The clues that are wrong, or likeliest to be. */
  faulty: Cell[];
  /** The less likely suspects or, with several solutions, the undecided cells. */
  doubtful: Cell[];
  /** For each cell in which one change leaves one solution, words such as "3 or 7 in r1c2". */
  fixes: string[];
  solution: Grid | null;
  /** Only a classic puzzle with one solution and some blank has one. */
  difficulty: { level: Level; rating: string | null } | null;
}

export interface Mistakes {
  cells: Cell[];
  sentences: string[];
}

/** The steps up to the next digit, or none if the grid is full. */
export type Hint = { steps: HintStep<true>[] } | { mistakes: Mistakes };

/** The rating that comes after the last step of a path, such as "4.2" or "above 7.5". */
export interface PathEnd {
  end: string;
}
