// The shapes of the JSON that crates/wasm reads and writes.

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
  /** Only in a pencil-mark puzzle: the digits that each cell without a given may take. */
  readonly sukaku?: Marks;
}

export type Reading = { game: Game; count: number } | { error: string };

export interface Verdict {
  status: "unique" | "multiple" | "unfinished" | "unsolvable" | "conflict";
  sentences: string[];
  /** The clues that are wrong, or likeliest to be. */
  faulty: Cell[];
  /** The less likely suspects or, with several solutions, the undecided cells. */
  doubtful: Cell[];
  solution: Grid | null;
  difficulty: { level: string; rating: string | null } | null;
}

export interface Mistakes {
  cells: Cell[];
  sentences: string[];
}

export interface Candidate {
  cell: Cell;
  digit: number;
}

/** In cells, from the top left corner. */
export type Point = [x: number, y: number];

/** What a board shows: the JSON of `Picture` in crates/formats, which describes each member. */
export interface Picture {
  side: number;
  mark_size: number;
  lines: Line[];
  squares: Square[];
  decorations: Link[];
}

export interface Line {
  kind: "cell" | "region" | "frame";
  from: Point;
  to: Point;
}

export interface Square {
  digit: number | null;
  given: boolean;
  highlights: string[];
  marks: { digit: number; highlight: string | null; at: Point }[];
}

export interface Link {
  kind: "link";
  from: Point;
  to: Point;
  /** A strong link makes its end true, and a weak one makes it false. */
  strong: boolean;
}

export interface Sentence {
  /** Above 0 for a detail, such as a move of a chain. */
  depth: number;
  text: string;
}

export interface Step {
  technique: string;
  /** Its technique's place on the ladder, from 0 to 1. */
  hardness: number;
  /** Where to look, in words and as cells. */
  where: string;
  area: Cell[];
  /** How the technique works in general, with no capital or full stop. */
  idea: string;
  /** Why it works here, and what follows. */
  sentences: Sentence[];
  /** A chain on one line, as the forums write it. */
  notation: string | null;
  placement: Candidate | null;
  picture: Picture;
}

/** The steps up to the next digit, each with the game that it leads to. None if the grid is full. */
export type Hint = { steps: { step: Step; after: Game }[] } | { mistakes: Mistakes };

export interface PathEnd {
  grid: Grid;
  level: string;
  rating: string;
  /** The index of the first step that has that rating. */
  hardest: number | null;
}

export type SearchEvent =
  | { kind: "start" | "solved" | "unsolvable" }
  | ({ kind: "try" | "place" | "undo"; blocker: Cell | null } & Candidate);

export interface SearchFrame {
  grid: Grid;
  event: SearchEvent;
  tries: number;
  undos: number;
  /** The guesses that the engine needs to find a solution of the same puzzle. */
  guesses: number;
}
