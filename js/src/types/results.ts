// Results, which have the members of the command line's JSON. Later versions may add members.

import type { Cell, House, Level, Symmetry, Technique } from "./puzzle.js";

type KeysOfAny<Union> = Union extends unknown ? keyof Union : never;

/** A union on which any member can be read, and is undefined where it does not apply. */
export type OneOf<Union, Whole = Union> = Union extends unknown
  ? Union & { [Key in Exclude<KeysOfAny<Whole>, keyof Union>]?: undefined }
  : never;

/** The member `view`, which is there if the option was set. */
export type Viewed<V extends boolean, View> = [V] extends [true] ? { view: View } : { view?: View };

/** What every result starts with. */
export interface PuzzleResult {
  /** 81 characters with dots for blanks, 729 for a Sukaku, or the line form of any other puzzle. */
  puzzle: string;
  /** Reasons to doubt that the text was read as it was meant. Of several results, the first has them. */
  warnings?: string[];
  /** What else the puzzle's JSON object or CSV row had. */
  other?: Record<string, unknown>;
}

export interface Undecided extends PuzzleResult {
  status: "undecided";
  sentences: string[];
}

/** Only a call with a timeout can be undecided. */
export type Timed<T> = T extends number ? Undecided : never;

/** What stands in for a damaged puzzle among many. */
export interface Invalid extends Omit<PuzzleResult, "puzzle"> {
  puzzle: string | null;
  status: "invalid";
  error: { line: number; column: number; cause: string };
  /** From `read`, if it asks for a view: the size to give, for a bare grid that needs one. */
  view?: { size: number };
}

/** Of several solutions, a classic puzzle gets the least in reading order. */
export type Solved = PuzzleResult &
  ({ status: "unique" | "multiple"; solution: string } | { status: "unsolvable"; solution: null });

export interface Counted extends PuzzleResult {
  count: number;
  limit_reached: boolean;
}

export type Candidates = PuzzleResult &
  (
    | { status: "unique" | "multiple"; candidates: number[][] }
    | { status: "unsolvable"; candidates: null }
  );

export interface Verdict extends PuzzleResult {
  status: "right" | "wrong" | "missing" | "unreadable";
  /** Those that differ from the only solution. With none or several, those that break a rule. */
  cells: Cell[];
}

export interface PuzzleRecord extends PuzzleResult {
  entries?: string;
  marks?: string[];
  title?: string;
  author?: string;
  view?: RecordView;
}

export interface RecordView {
  size: number;
  /** The puzzle on one line, with its title, author and prose. Use it as a position's `puzzle`. */
  text: string;
  /** The names of its kinds of rule, such as "killer" and "thermometer". */
  kinds: string[];
  /** Its rules in the setter's words. */
  prose: string | null;
  /** Reasons to doubt that it is the puzzle that was meant. */
  warnings: string[];
}

export interface WrongEntries extends PuzzleResult {
  status: "unique" | "multiple" | "unsolvable";
  /** Those that differ from the only solution. With several, some that cannot all be right. */
  cells: Cell[];
  sentences: string[];
}

export interface Generated<Rating = number | null> {
  puzzle: string;
  solution: string;
  /** The number of givens. */
  clues: number;
  /** Only a classic puzzle has one. */
  rating: Rating;
  level: Level;
  /** Text that any function takes as a puzzle. */
  position?: string;
}

export type Rated = CompactRated & { sentences: string[] };

/** A rating without its sentences. */
export type CompactRated = PuzzleResult &
  (
    | {
        status: "rated";
        /** The rating of the hardest step, from 1.0 to 11.9, or 0 if the grid is full. */
        rating: number;
        /** That of the hardest step up to the first digit placed. */
        pearl: number;
        /** That of the first step. */
        diamond: number;
        level: Level;
        hardest: Technique | null;
        techniques: Technique[];
      }
    | { status: "above"; above: number }
  );

/** What stands in for a result that needs exactly one solution. */
export interface NotUnique extends PuzzleResult {
  status: "unsolvable" | "multiple";
  sentences: string[];
  diagnosis: OneOf<Diagnosis>;
}

export type Checked<V extends boolean = boolean> = PuzzleResult &
  Diagnosis &
  Viewed<V, CheckView> & {
    /** It is there if a player's work came with a puzzle that can be solved. */
    mistakes?: Mistakes;
    /** Whether the marks were taken as only some of each cell's candidates. */
    partial_marks?: boolean;
    /** The verdict on a solution that came with the puzzle. */
    claimed_solution?: { status: "right" | "wrong" | "unreadable"; cells: Cell[] };
  };

/** A cell, or a rule such as "cage@r2c2" or "anti-knight". */
export type Clue = string;

export type Diagnosis =
  | {
      status: "unique";
      clues: number;
      minimal: boolean;
      /** The first given that is not needed. */
      redundant: Cell | null;
      /** If the puzzle is not classic: each clue that it could do without. */
      unneeded?: Clue[];
    }
  | (Mending & { status: "multiple"; solutions: number; limit_reached: boolean; undecided: Cell[] })
  | (Mending & { status: "unsolvable"; suspects: Clue[]; incompatible: Clue[] })
  | (Mending & { status: "conflict"; clashes: Clash[]; suspects: Clue[] });

/** What would give a faulty puzzle exactly one solution. */
export interface Mending {
  /** The changes to one clue that give exactly one solution. */
  fixes: Fix[];
  /** If the puzzle is classic: the slips in copying that would explain it, the likeliest first. */
  slips?: Slip[];
}

/** A `digit` or a `number` of null takes the clue away. */
export type Fix = OneOf<CellChange | { rule: Clue; cells: Cell[]; number: number | null }>;

export interface CellChange {
  cell: Cell;
  digit: number | null;
}

export interface Clash {
  house: House;
  digit: number;
  cells: Cell[];
}

export interface Slip {
  kind: "changed" | "dropped" | "added" | "moved" | "swapped" | "shifted";
  cells: Cell[];
  /** Whether no other slip is much likelier. */
  likely: boolean;
  /** The symmetry that undoing it gives the pattern of clues. */
  restores: Symmetry | null;
  /** Each way to undo it. */
  corrections: CellChange[][];
}

export interface Mistakes {
  /** The cells whose entry is wrong. */
  entries: Cell[];
  /** The cells whose marks leave out the right digit. */
  marks: Cell[];
  /** In a puzzle with several solutions, cells that cannot all be right. */
  incompatible: Cell[];
}

export interface CheckView {
  /** Whether it has too few clues to be a puzzle yet. Then no cell is singled out. */
  unfinished: boolean;
  sentences: string[];
  /** Only those about the player's work. */
  mistake_sentences: string[];
  /** The cells that are wrong, or likeliest to be. */
  faulty: Cell[];
  /** The less likely suspects or, with several solutions, the undecided cells. */
  doubtful: Cell[];
}
