// Each function's options. They have the names of the command line's flags.
//
// The type parameters let a result's type follow from its options: `T` is the timeout, `V` is `view`
// and `D` is `show`. They are inferred.

import type { Entries, GlobalRule, Level, Marks, Symmetry, Technique } from "./puzzle.js";
import type { HintDegree } from "./steps.js";

type OneOrMore<Item> = Item | readonly Item[];

/** One value, or the least and the most. Both are included, and `null` leaves an end open. */
export type NumberRange = number | readonly [least: number | null, most: number | null];

type SharedFormat =
  | "line"
  | "grid"
  | "json"
  | "leetcode"
  | "csv"
  | "sdk"
  | "sdm"
  | "ss"
  | "opensudoku"
  | "pencilmarks"
  | "sukaku";

export type InputFormat = SharedFormat | "sheet" | "sdx" | "hodoku";

export type OutputFormat = SharedFormat | "fpuzzles" | "link";

export interface ReadOptions {
  /** Read this format, where the text could be taken in two ways. */
  input_format?: InputFormat;
  /** Take a data set's puzzles from the column with this name, or this number from 1. */
  column?: string | number;
  /** Read bare grids with this many cells a side, from 4 to 25. An array shows its own size. */
  size?: number;
  /** The rows and columns of a bare grid's boxes, such as [3, 2] for upright ones. */
  boxes?: readonly [rows: number, columns: number];
  /** Rules that hold besides the puzzle's own. */
  rules?: OneOrMore<GlobalRule>;
}

export interface RecordOptions extends ReadOptions {
  /** Add the member `view` to each puzzle that is not classic, with what an app needs to open it. */
  view?: boolean;
}

export interface SolveOptions<T extends number = number> extends ReadOptions {
  /**
   * Give up on a puzzle after this many seconds, with the status `undecided`. A Sukaku, or a `check`
   * with a `limit` above 1,000, may take twice that time.
   */
  timeout?: T;
}

export interface CountOptions<T extends number = number> extends SolveOptions<T> {
  /** Stop at this many solutions: a million by default. */
  limit?: number;
}

export interface WorkOptions {
  /** What the player has written, after any entries of the position. */
  entries?: Entries;
  /** The pencil marks, in place of those of the position. */
  marks?: Marks;
  /** Whether the marks list all of a cell's candidates, or only some, as Snyder's do: `--marks`. */
  marking?: "auto" | "full" | "partial";
}

interface PlayOptions<T extends number, V extends boolean> extends SolveOptions<T>, WorkOptions {
  /** Add the member `view`, with what an app needs to show the result. */
  view?: V;
}

export interface CheckOptions<
  T extends number = number,
  V extends boolean = boolean,
> extends PlayOptions<T, V> {
  /** Stop counting solutions at this many: 1,000 by default. */
  limit?: number;
}

/**
 * `explainer`, the default, has the steps by which Sudoku Explainer rates a puzzle. `human` has the
 * patterns that players learn, and takes only the steps that each digit needs.
 */
export type Ladder = "explainer" | "human";

export interface HintOptions<
  T extends number = number,
  V extends boolean = boolean,
  D extends HintDegree = HintDegree,
> extends PlayOptions<T, V> {
  techniques?: Ladder;
  /** How much to give away. Only `step`, the default, names a digit. */
  show?: D;
  /** List every step of the human ladder that is open in this very position, easiest first. */
  all?: boolean;
  /** The same for these techniques. */
  only?: OneOrMore<Technique>;
}

export interface StepsOptions<
  T extends number = number,
  V extends boolean = boolean,
> extends PlayOptions<T, V> {
  techniques?: Ladder;
  /** Start from the entries and marks of a saved game's text. Those of a position always count. */
  resume?: boolean;
}

export interface ExplainOptions<
  T extends number = number,
  V extends boolean = boolean,
> extends StepsOptions<T, V> {
  /** Give each single a passage of its own. */
  unfold?: boolean;
}

export interface CompactOptions<T extends number = number> extends StepsOptions<T, false> {
  /** Give `trace`, with each step in a few words, in place of the steps and their sentences. */
  compact: true;
}

export interface TraceOptions extends ReadOptions {
  /** `scan`, the default, and `tables` fill cells in reading order; `fewest`, by fewest candidates. */
  method?: "scan" | "tables" | "fewest";
}

export interface RateOptions<T extends number = number> extends SolveOptions<T> {
  /** Stop as soon as the puzzle is known to rate above this, with the status `above`. */
  up_to?: number | Level;
}

export interface GenerateOptions {
  /** A number, or text such as a date. It decides which puzzles come; without one they are random. */
  seed?: number | bigint | string;
  /** Leave out the seed's first puzzles. */
  skip?: number;
  /** The `level` that the puzzle is to have. */
  difficulty?: Level;
  /** The Sudoku Explainer rating, in place of a difficulty. */
  rating?: NumberRange;
  /** Techniques that solving needs. */
  requires?: OneOrMore<Technique>;
  /** Add `position`: the puzzle played up to where the required technique applies. */
  position?: boolean;
  /** The number of givens. */
  clues?: NumberRange;
  /** That of the pattern of givens: `none` by default. */
  symmetry?: Symmetry;
  /** The cells a side, from 4 to 16. */
  size?: number;
  boxes?: readonly [rows: number, columns: number];
  rules?: OneOrMore<GlobalRule | "killer" | "jigsaw">;
  /** Throw after the work of making this many unrated puzzles, for any one puzzle. */
  effort?: number;
  /** Throw after this many seconds, for any one puzzle. */
  timeout?: number;
}

export interface GenerateManyOptions extends Omit<GenerateOptions, "difficulty"> {
  /** A list makes that many of each level in turn, no two with the same solution. */
  difficulty?: OneOrMore<Level>;
}

/** Options that ask for a classic puzzle, which always has a rating. */
export interface ClassicOptions {
  size?: 9;
  boxes?: never;
  rules?: never;
}

export interface ConvertOptions extends ReadOptions, WorkOptions {
  /**
   * It is `line` by default. `json`, `sdk` and `opensudoku` keep all of a player's entries and marks,
   * and `ss` and `pencilmarks` what they can. The others write the puzzle alone, with no warning.
   */
  format?: OutputFormat;
}
