// Steps of reasoning, in hints and explanations, and the steps of the textbook search.

import type { Picture } from "./picture.js";
import type { Candidate, Cell, Game, House, Technique } from "./puzzle.js";
import type { PuzzleResult, CompactRated, Mistakes, OneOf, Rated, Viewed } from "./results.js";

/** How much a hint gives away: where to look, also the technique, or the whole step. */
export type HintDegree = "where" | "technique" | "step";

/** A step of which only the place is given away. */
export interface WhereHint {
  /** Each belongs on a line of its own. One that starts with spaces is a detail. */
  sentences: string[];
  houses: House[];
  cells: Cell[];
}

/** The same with its technique. */
export interface TechniqueHint extends WhereHint {
  technique: Technique;
  title: string;
  rating: number;
}

export interface Step extends TechniqueHint {
  placements: Candidate[];
  eliminations: Candidate[];
  /** The candidates that the reason rests on. */
  candidates: Candidate[];
  chain: Chain | null;
  /** An alternating chain on one line, as the forums write it. */
  notation: string | null;
  /** Whether a drawing needs pencil marks to show the step. */
  needs_marks: boolean;
  /** The position before the step. */
  grid: string;
  marks: string[];
}

export interface Chain {
  /**
   * - `alternating`, `ring`: strong and weak links in turn, with two ends or closed.
   * - `cycle`: a loop that can be followed both ways.
   * - `reversal`: an assumption leads to its own opposite.
   * - `contradiction`: an assumption makes some candidate both true and false.
   * - `either-way`: the same follows whether a candidate is true or false.
   * - `cell`, `house`: the same follows from each digit of a cell, or each place of a digit in a house.
   */
  form:
    | "alternating"
    | "ring"
    | "cycle"
    | "reversal"
    | "contradiction"
    | "either-way"
    | "cell"
    | "house";
  branches: ChainLink[][];
}

/** The statement that a candidate is true or false, and why. */
export interface ChainLink extends Candidate {
  holds: boolean;
  /** The indexes of the links of its branch that it follows from. */
  from: number[];
  /** It is assumed, or forced within its cell, its `house` or its `set` of cells, or by a `step`. */
  cause: "assumed" | "cell" | "house" | "set" | "step";
  house?: House;
  set?: Cell[];
  step?: { technique: Technique; chain: Chain | null };
  /** In an alternating chain: the cell, or all those of a group. */
  cells?: Cell[];
}

export interface StepView {
  /** Its technique's place on the ladder, from 0 to 1. */
  hardness: number;
  /** Where to look, in words and as cells. */
  look: string;
  area: Cell[];
  /** The cells of a wing or a remote pair, in an order in which each sees the next. */
  sequence: Cell[];
  /** How the technique works in general, with no capital or full stop. */
  idea: string;
  /** Why it works here, and what follows. */
  outline: Sentence[];
  picture: Picture;
}

export interface Sentence {
  /** Above 0 for a detail, such as a move of a chain. */
  depth: number;
  text: string;
}

export type PathStep<V extends boolean = boolean> = Step & Viewed<V, StepView>;

/** Its view has the game that the step leads to. */
export type HintStep<V extends boolean = boolean> = Step & Viewed<V, StepView & { after: Game }>;

export interface Hint<
  V extends boolean = boolean,
  D extends HintDegree = "step",
> extends PuzzleResult {
  status: "steps" | "mistakes" | "solved";
  degree: D;
  sentences: string[];
  /** The last places a digit, and any before it remove candidates. */
  steps: { where: WhereHint; technique: TechniqueHint; step: HintStep<V> }[D][];
  mistakes: Mistakes;
  /** What to add to the entries to go on from here, such as "r3c6-9" and "r1c6=8". */
  next: string[];
}

/** What stands in for a path that would start from wrong entries. */
export interface MistakesResult extends Omit<Hint, "status" | "steps"> {
  status: "mistakes";
  steps: never[];
}

export type Explanation<V extends boolean = boolean> = Rated & {
  /** The techniques used, easiest first, each with its number of steps and their highest rating. */
  summary: { technique: Technique; title: string; steps: number; rating: number }[];
  /** A step or a run of singles: those from `start` up to but not including `end`. */
  passages: { start: number; end: number; title: string; sentences: string[] }[];
  steps: PathStep<V>[];
};

export type CompactExplanation = CompactRated & {
  /** Each step's technique and moves, such as "pointing r3c6-9 r3c7-9". */
  trace: string[];
};

export interface Trace {
  /** Goes forward by up to this many events, or by one, and says where the search then stands. */
  advance(events?: number): TraceFrame;
}

export type TraceFrame = OneOf<
  | { event: "start" | "solved" | "unsolvable" }
  /** A `blocker` already has the digit that is tried. */
  | (Candidate & { event: "try" | "place" | "undo"; blocker: Cell | null })
> & {
  grid: string;
  tries: number;
  undos: number;
  /** The guesses that the engine needs to find a solution of the same puzzle. */
  engine_guesses: number;
};
