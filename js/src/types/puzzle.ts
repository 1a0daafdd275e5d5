// Puzzles as they go in, and the words that options and results share.

/** A digit as a number or a string. A blank is 0, -1, NaN, "0", ".", "", " ", null or undefined. */
export type CellValue = number | string | null | undefined;

/** Cells in an array, or in a typed array such as a `Uint8Array`. */
export type CellValues = readonly CellValue[] | (ArrayBufferView & ArrayLike<number>);

/** Text in any format, rows of cells, or all the cells in reading order. */
export type Grid = string | CellValues | readonly (CellValues | string)[];

/** For each cell, its pencil marks: "124" or [1, 2, 4]. */
export type Marks = readonly (string | readonly number[] | ReadonlySet<number>)[];

/**
 * A player's digits as a grid, with or without the givens. On a classic puzzle they may also be a list
 * such as `r1c6=8 r3c6-9`.
 */
export type Entries = Grid;

/**
 * A puzzle with a player's work. Any result that has a `puzzle` will do. Other members are not read,
 * but one that states a rule, such as `cages`, is an error.
 */
export interface Position {
  readonly puzzle: Grid;
  readonly entries?: Entries | undefined;
  readonly marks?: Marks | undefined;
}

/** A puzzle in the JSON of f-puzzles. */
export interface FPuzzles {
  readonly size: number;
  readonly grid: readonly (readonly object[])[];
  readonly [rule: string]: unknown;
}

export type Puzzle = Grid | Position | FPuzzles;

/**
 * A position as results hold it. `entries` has a character for each cell, with dots for blanks. There
 * and in `marks`, the digits from 10 are A to P, whatever the puzzle's alphabet.
 */
export interface Game {
  puzzle: string;
  entries: string;
  marks: string[];
}

/** A cell's name, such as "r4c7" for row 4, column 7. */
export type Cell = string;

/** A house's name, such as "row 1" or "box 2". */
export type House = string;

export interface Candidate {
  cell: Cell;
  digit: number;
}

export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";

export type Symmetry =
  | "none"
  | "half-turn"
  | "quarter-turn"
  | "left-right"
  | "top-bottom"
  | "mirrors"
  | "diagonal"
  | "anti-diagonal"
  | "diagonals"
  | "full";

export type GlobalRule =
  "diagonal" | "windoku" | "anti-knight" | "anti-king" | "non-consecutive" | "disjoint";

/** Later versions may add more. */
export type Technique =
  | "full-house"
  | "hidden-single"
  | "direct-pointing"
  | "direct-hidden-pair"
  | "naked-single"
  | "direct-hidden-triple"
  | "pointing"
  | "claiming"
  | "naked-pair"
  | "x-wing"
  | "hidden-pair"
  | "naked-triple"
  | "swordfish"
  | "hidden-triple"
  | "xy-wing"
  | "xyz-wing"
  | "unique-rectangle"
  | "unique-loop"
  | "naked-quad"
  | "jellyfish"
  | "hidden-quad"
  | "bug"
  | "aligned-pair-exclusion"
  | "x-cycle"
  | "y-cycle"
  | "x-chain"
  | "cycle"
  | "forcing-chain"
  | "aligned-triple-exclusion"
  | "nishio"
  | "cell-forcing-chains"
  | "house-forcing-chains"
  | "dynamic-chains"
  | "dynamic-chains-plus"
  | "nested-chains"
  | "brute-force"
  | "skyscraper"
  | "two-string-kite"
  | "turbot-fish"
  | "empty-rectangle"
  | "finned-x-wing"
  | "finned-swordfish"
  | "finned-jellyfish"
  | "simple-colouring"
  | "remote-pair"
  | "w-wing"
  | "xy-chain"
  | "hidden-rectangle"
  | "avoidable-rectangle"
  | "sue-de-coq"
  | "als-xz"
  | "als-xy-wing"
  | "aic";
