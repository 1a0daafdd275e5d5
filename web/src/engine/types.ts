// The game, and what the page asks the engine about it.

import type { HintStep, Level } from "ninefold/core";

/** A cell's index in reading order, from 0 to 80. */
export type Cell = number;

/** 81 characters: a digit, or "." for a blank. */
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
}

/** The cause is the error without its place in the text. */
export type Reading = { game: Game; count: number } | { error: string; cause?: string };

export interface Verdict {
  status: "unique" | "multiple" | "unfinished" | "unsolvable" | "conflict";
  sentences: string[];
  /** The clues that are wrong, or likeliest to be. */
  faulty: Cell[];
  /** The less likely suspects or, with several solutions, the undecided cells. */
  doubtful: Cell[];
  /** For each cell in which one change leaves one solution, words such as "3 or 7 in r1c2". */
  fixes: string[];
  solution: Grid | null;
  /** Only a puzzle with one solution and some blank has one. */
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
