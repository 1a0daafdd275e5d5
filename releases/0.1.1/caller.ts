// Every export of the JavaScript package, with its options and the members of its results.
// To pass `tsc --strict` is to keep the promise. Nothing here is run.

import * as nf from "ninefold";
import * as core from "ninefold/core";
import * as photo from "ninefold/photo";

/** A result still has all that it had. It may have more. */
type Gives<Now extends Released, Released> = Now;
/** An input still takes all that it took, and knows each member's name. It may take more. */
type Takes<
  Now,
  Released extends Now & Record<Exclude<keyof Released, KeysOf<Now>>, never>,
> = Released;
type KeysOf<Union> = Union extends unknown ? keyof Union : never;

// Words. A result's technique or kind of decoration may be a new one.

type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
type Symmetry =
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
type Rule = "diagonal" | "windoku" | "anti-knight" | "anti-king" | "non-consecutive" | "disjoint";
type Format =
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
type Ladder = "explainer" | "human";
type Degree = "where" | "technique" | "step";
type Highlight = "notice" | "wrong" | "area" | "pattern" | "true" | "false" | "removed" | "placed";
type Words<Text> = Text extends `${infer Word} ${infer Rest}` ? Word | Words<Rest> : Text;
type Technique = Words<
  | "full-house hidden-single direct-pointing direct-hidden-pair naked-single"
  | "direct-hidden-triple pointing claiming naked-pair x-wing hidden-pair naked-triple swordfish"
  | "hidden-triple xy-wing xyz-wing unique-rectangle unique-loop naked-quad jellyfish hidden-quad"
  | "bug aligned-pair-exclusion x-cycle y-cycle x-chain cycle forcing-chain"
  | "aligned-triple-exclusion nishio cell-forcing-chains house-forcing-chains dynamic-chains"
  | "dynamic-chains-plus nested-chains brute-force skyscraper two-string-kite turbot-fish"
  | "empty-rectangle finned-x-wing finned-swordfish finned-jellyfish simple-colouring remote-pair"
  | "w-wing xy-chain hidden-rectangle avoidable-rectangle sue-de-coq als-xz als-xy-wing aic"
>;

// Inputs.

type Some<Item> = Item | readonly Item[];
type Range = number | readonly [number | null, number | null];
type CellValue = number | string | null | undefined;
type CellValues = readonly CellValue[] | Uint8Array | Int32Array;
type Grid = string | CellValues | readonly (CellValues | string)[];
type Marks = readonly (string | readonly number[] | ReadonlySet<number>)[];
type Position = { puzzle: Grid; entries?: Grid; marks?: Marks };
type FPuzzles = { size: number; grid: readonly (readonly object[])[]; killercage?: unknown };
type Puzzle = Grid | Position | FPuzzles;

type Shape = { size?: number; boxes?: readonly [number, number] };
type Read = Shape & {
  input_format?: Format | "sheet" | "sdx" | "hodoku";
  column?: string | number;
  rules?: Some<Rule>;
};
type Solve = Read & { timeout?: number };
type Limit = Solve & { limit?: number };
type Work = { entries?: Grid; marks?: Marks; marking?: "auto" | "full" | "partial" };
type View = { view?: boolean };
type Play = Solve & Work & { techniques?: Ladder };
type Ask = Play & { all?: boolean; only?: Some<Technique> };
type Path = Play & { resume?: boolean };
type Rate = Solve & { up_to?: number | Level };
type Convert = Read & Work & { format?: Format | "fpuzzles" | "link" };
type Method = Read & { method?: "scan" | "tables" | "fewest" };
type Recipe = {
  seed?: number | bigint | string;
  skip?: number;
  rating?: Range;
  requires?: Some<Technique>;
  position?: boolean;
  clues?: Range;
  symmetry?: Symmetry;
  effort?: number;
  timeout?: number;
};
type Kind = Shape & { rules?: Some<Rule | "killer" | "jigsaw"> };

export type Inputs = [
  Gives<
    [Level, Symmetry, Rule, Ladder, Degree, Technique],
    [nf.Level, nf.Symmetry, nf.GlobalRule, nf.Ladder, nf.HintDegree, nf.Technique]
  >,
  Gives<
    [Format | "sheet" | "sdx" | "hodoku", Format | "fpuzzles" | "link"],
    [nf.InputFormat, nf.OutputFormat]
  >,
  Gives<
    [string, string, Range, CellValue, CellValues],
    [nf.Cell, nf.House, nf.NumberRange, nf.CellValue, nf.CellValues]
  >,
  Gives<
    [Grid, Grid, Marks, FPuzzles, Puzzle],
    [nf.Grid, nf.Entries, nf.Marks, nf.FPuzzles, nf.Puzzle]
  >,
  Takes<nf.Position, Position>,
  Takes<nf.ReadOptions, Read>,
  Takes<nf.RecordOptions, Read & View>,
  Takes<nf.SolveOptions, Solve>,
  Takes<nf.CountOptions, Limit>,
  Takes<nf.WorkOptions, Work>,
  Takes<nf.CheckOptions, Limit & Work & View>,
  Takes<nf.HintOptions, Ask & View & { show?: Degree }>,
  Takes<nf.StepsOptions, Path & View>,
  Takes<nf.ExplainOptions, Path & View & { unfold?: boolean }>,
  Takes<nf.CompactOptions, Path & { compact: true }>,
  Takes<nf.TraceOptions, Method>,
  Takes<nf.RateOptions, Rate>,
  Takes<nf.ConvertOptions, Convert>,
  Takes<nf.GenerateOptions, Recipe & Kind & { difficulty?: Level }>,
  Takes<nf.GenerateManyOptions, Recipe & Kind & { difficulty?: Some<Level> }>,
  Takes<photo.Pixels, { width: number; height: number; data: Uint8ClampedArray | Uint8Array }>,
];

// Results. An optional member passes even when it is gone, so `Optional` names each.

type Point = [number, number];
type Game = { puzzle: string; entries: string; marks: string[] };
type Candidate = { cell: string; digit: number };
type Change = { cell: string; digit: number | null };
type Said = { sentences: string[] };
type Cells = { cells: string[] };
type Result = { puzzle: string; warnings?: string[]; other?: Record<string, unknown> };
type Found = "unique" | "multiple";
type Undecided = Result & Said & { status: "undecided" };
type Invalid = {
  puzzle: string | null;
  status: "invalid";
  error: { line: number; column: number; cause: string };
  view?: { size: number };
};
type Solved = Result &
  ({ status: Found; solution: string } | { status: "unsolvable"; solution: null });
type Counted = Result & { count: number; limit_reached: boolean };
type Candidates = Result &
  ({ status: Found; candidates: number[][] } | { status: "unsolvable"; candidates: null });
type Verdict = Result & Cells & { status: "right" | "wrong" | "missing" | "unreadable" };
type RecordView = {
  size: number;
  text: string;
  kinds: string[];
  prose: string | null;
  warnings: string[];
};
type PuzzleRecord = Result & Partial<Game> & { title?: string; author?: string; view?: RecordView };
type WrongEntries = Result & Cells & Said & { status: Found | "unsolvable" };
type Generated<Rating = number | null> = {
  puzzle: string;
  solution: string;
  clues: number;
  rating: Rating;
  level: Level;
  position?: string;
};
type Rating = Result &
  (
    | {
        status: "rated";
        rating: number;
        pearl: number;
        diamond: number;
        level: Level;
        hardest: string | null;
        techniques: string[];
      }
    | { status: "above"; above: number }
  );

type Fix = Change | (Cells & { rule: string; number: number | null });
type Clash = Cells & { house: string; digit: number };
type Slip = Cells & {
  kind: "changed" | "dropped" | "added" | "moved" | "swapped" | "shifted";
  likely: boolean;
  restores: Symmetry | null;
  corrections: Change[][];
};
type Mending = { fixes: Fix[]; slips?: Slip[] };
type Diagnosis =
  | {
      status: "unique";
      clues: number;
      minimal: boolean;
      redundant: string | null;
      unneeded?: string[];
    }
  | (Mending & {
      status: "multiple";
      solutions: number;
      limit_reached: boolean;
      undecided: string[];
    })
  | (Mending & { status: "unsolvable"; suspects: string[]; incompatible: string[] })
  | (Mending & { status: "conflict"; clashes: Clash[]; suspects: string[] });
type NotUnique = Result & Said & { status: "unsolvable" | "multiple"; diagnosis: Diagnosis };
type Mistakes = { entries: string[]; marks: string[]; incompatible: string[] };
type CheckView = Said & {
  unfinished: boolean;
  mistake_sentences: string[];
  faulty: string[];
  doubtful: string[];
};
type Checked = Result &
  Diagnosis & {
    mistakes?: Mistakes;
    partial_marks?: boolean;
    claimed_solution?: Cells & { status: "right" | "wrong" | "unreadable" };
  };

type Segment = { from: Point; to: Point };
type GridLine = Segment & { kind: "cell" | "region" | "frame" };
type Square = {
  digit: number | null;
  given: boolean;
  highlights: Highlight[];
  marks: { digit: number; highlight: Highlight | null; at: Point }[];
};
type Stroke = "stroke" | `stroke-${"width" | "linejoin" | "linecap" | "dasharray"}`;
type PathFigure = { d: string; fill: string } & Partial<Record<Stroke, string>>;
type LabelFigure = { text: string; at: Point; size: number; fill: string };
type Figure = PathFigure | LabelFigure;
type Picture = {
  size: number;
  mark_size: number;
  lines: GridLine[];
  squares: Square[];
  decorations: { kind: string }[];
  symbols?: string[];
  under?: Figure[];
  over?: Figure[];
  margins?: [number, number, number, number];
  rules?: string[];
};

type Where = Said & Cells & { houses: string[] };
type Named = Where & { technique: string; title: string; rating: number };
type Chain = {
  form: Words<"alternating ring cycle reversal contradiction either-way cell house">;
  branches: Link[][];
};
type Link = Candidate &
  Partial<Cells> & {
    holds: boolean;
    from: number[];
    cause: "assumed" | "cell" | "house" | "set" | "step";
    house?: string;
    set?: string[];
    step?: { technique: string; chain: Chain | null };
  };
type Step = Named &
  Record<"placements" | "eliminations" | "candidates", Candidate[]> & {
    chain: Chain | null;
    notation: string | null;
    needs_marks: boolean;
    grid: string;
    marks: string[];
  };
type Sentence = { depth: number; text: string };
type StepView = {
  hardness: number;
  look: string;
  area: string[];
  sequence: string[];
  idea: string;
  outline: Sentence[];
  picture: Picture;
};
type PathStep = Step & { view: StepView };
type HintStep = Step & { view: StepView & { after: Game } };
type Hint<Each, Shown = "step"> = Result &
  Said & {
    status: "steps" | "mistakes" | "solved";
    degree: Shown;
    steps: Each[];
    mistakes: Mistakes;
    next: string[];
  };
type Mistaken = Hint<never> & { status: "mistakes" };
type Explanation<Each> = Rating &
  Said & {
    summary: { technique: string; title: string; steps: number; rating: number }[];
    passages: (Said & { start: number; end: number; title: string })[];
    steps: Each[];
  };
type Compact = Rating & { trace: string[] };
type Frame = { grid: string; tries: number; undos: number; engine_guesses: number } & (
  | { event: "start" | "solved" | "unsolvable" }
  | (Candidate & { event: "try" | "place" | "undo"; blocker: string | null })
);
type Trace = { advance(events?: number): Frame };
type Photo = {
  puzzle: string;
  entries: string;
  doubtful: string[];
  corrected: string[];
  confidence: number[];
  corners: Point[];
  grids: number;
};

export type Results = [
  Gives<
    [nf.Cell, nf.House, nf.Clue, nf.Point, nf.Highlight],
    [string, string, string, Point, Highlight]
  >,
  Gives<
    [nf.Game, nf.Candidate, nf.PuzzleResult, nf.Undecided, nf.Invalid],
    [Game, Candidate, Result, Undecided, Invalid]
  >,
  Gives<[nf.Solved, nf.Counted, nf.Candidates, nf.Verdict], [Solved, Counted, Candidates, Verdict]>,
  Gives<
    [nf.PuzzleRecord, nf.RecordView, nf.WrongEntries],
    [PuzzleRecord, RecordView, WrongEntries]
  >,
  Gives<[nf.Generated, nf.Rated, nf.CompactRated], [Generated, Rating & Said, Rating]>,
  Gives<
    [nf.CellChange, nf.Fix, nf.Clash, nf.Slip, nf.Mending],
    [Change, Fix, Clash, Slip, Mending]
  >,
  Gives<[nf.Diagnosis, nf.NotUnique, nf.Mistakes], [Diagnosis, NotUnique, Mistakes]>,
  Gives<[nf.Checked, nf.CheckView], [Checked, CheckView]>,
  Gives<[nf.Picture, nf.GridLine, nf.Square], [Picture, GridLine, Square]>,
  Gives<[nf.Figure, nf.PathFigure, nf.LabelFigure], [Figure, PathFigure, LabelFigure]>,
  Gives<nf.LinkDecoration, nf.Decoration & Segment & { kind: "link"; strong: boolean }>,
  Gives<
    [nf.WhereHint, nf.TechniqueHint, nf.Step, nf.Chain, nf.ChainLink],
    [Where, Named, Step, Chain, Link]
  >,
  Gives<
    [nf.Sentence, nf.StepView, nf.PathStep<true>, nf.HintStep<true>],
    [Sentence, StepView, PathStep, HintStep]
  >,
  Gives<[nf.Hint, nf.MistakesResult, nf.Explanation], [Hint<Step>, Mistaken, Explanation<Step>]>,
  Gives<
    [nf.CompactExplanation, nf.Trace, nf.TraceFrame, photo.Photo],
    [Compact, Trace, Frame, Photo]
  >,
];

export type Optional = [
  nf.PuzzleResult["warnings" | "other"],
  nf.Invalid["warnings" | "other" | "view"],
  nf.PuzzleRecord["entries" | "marks" | "title" | "author" | "view"],
  nf.Generated["position"],
  nf.Mending["slips"],
  Extract<nf.Diagnosis, { status: "unique" }>["unneeded"],
  nf.Checked["mistakes" | "partial_marks" | "claimed_solution" | "view"],
  nf.Picture["symbols" | "under" | "over" | "margins" | "rules"],
  nf.PathFigure[Stroke],
  nf.ChainLink["house" | "set" | "step" | "cells"],
];

// Functions. What they give follows from `timeout`, `view`, `show` and `compact`.

declare const puzzle: Puzzle;
declare function any<Options>(): Options;

nf.solve(puzzle) satisfies Solved;
nf.solve(puzzle, any<Solve>()) satisfies Solved | Undecided;
nf.solveMany(any<Iterable<Puzzle> | string>()) satisfies (Solved | Invalid)[];
nf.solveMany([puzzle], any<Solve>()) satisfies (Solved | Invalid | Undecided)[];
nf.count(puzzle) satisfies Counted;
nf.count(puzzle, any<Limit>()) satisfies Counted | Undecided;
nf.candidates(puzzle) satisfies Candidates;
nf.candidates(puzzle, any<Solve>()) satisfies Candidates | Undecided;
nf.check(puzzle, { view: true }) satisfies Checked & { view: CheckView };
nf.check(puzzle, any<Limit & Work & View>()) satisfies Checked | Undecided;
nf.mistakes(puzzle) satisfies WrongEntries;
nf.mistakes(puzzle, any<Solve>()) satisfies WrongEntries | Undecided;
nf.verify(puzzle, any<Grid | null | undefined>()) satisfies Verdict;
nf.verify(puzzle, "", any<Solve>()) satisfies Verdict | Undecided;
nf.hint(puzzle, { view: true }) satisfies Hint<HintStep> | NotUnique;
nf.hint(puzzle, { show: "where" }) satisfies Hint<Where, "where"> | NotUnique;
nf.hint(puzzle, { show: "technique" }) satisfies Hint<Named, "technique"> | NotUnique;
nf.hint(puzzle, any<Ask & View>()) satisfies Hint<Step> | NotUnique | Undecided;
nf.explain(puzzle, { view: true, unfold: true }) satisfies
  Explanation<PathStep> | Mistaken | NotUnique;
nf.explain(puzzle, { compact: true }) satisfies Compact | Mistaken | NotUnique;
nf.explain(puzzle, any<Path & View>()) satisfies
  Explanation<Step> | Mistaken | NotUnique | Undecided;
nf.steps(puzzle, { view: true }) satisfies Generator<
  PathStep,
  (Rating & Said) | Mistaken | NotUnique,
  void
>;
nf.steps(puzzle, any<Path & View>()) satisfies Iterable<Step>;
nf.rate(puzzle) satisfies (Rating & Said) | NotUnique;
nf.rate(puzzle, any<Rate>()) satisfies (Rating & Said) | NotUnique | Undecided;
nf.generate() satisfies Generated<number>;
nf.generate(any<Recipe & Kind & { difficulty?: Level }>()) satisfies Generated;
nf.generateMany(2, any<Recipe & { difficulty?: Some<Level> }>()) satisfies Generated<number>[];
nf.generateMany(2, any<Recipe & Kind>()) satisfies Generated[];
nf.read("", any<(Read & View) | undefined>()) satisfies (PuzzleRecord | Invalid)[];
nf.convert(puzzle, any<Convert | undefined>()) satisfies string;
nf.trace(puzzle, any<Method | undefined>()) satisfies Trace;
nf.picture(puzzle, any<Read | undefined>()) satisfies Picture;
nf.clashes satisfies (position: Puzzle) => string[];
nf.isSolved satisfies (position: Puzzle) => boolean;
nf.peers satisfies (cell: string, puzzle?: Puzzle | number) => string[];
nf.enter satisfies (position: Puzzle, cell: string, digit: number | null) => Game;
nf.pencilIn satisfies (position: Puzzle) => Game;
nf.toRows satisfies (grid: string) => number[][];
nf.indexOfCell("r1c1", { size: 4 }) satisfies number;
["r1c1"].map(nf.indexOfCell) satisfies number[];

// A member of one kind of result can be read from any, and is then undefined.
nf.rate(puzzle).rating satisfies number | undefined;
any<nf.OneOf<Counted | Undecided>>().count satisfies number | undefined;

declare const error: unknown;
if (error instanceof nf.SudokuError) {
  error satisfies Error & {
    name: "SudokuError";
    kind: "invalid" | "option" | "unfinished" | "module";
    cause: string;
    line: number | null;
    column: number | null;
  };
}

core satisfies typeof nf;
core.init satisfies (
  source: string | URL | BufferSource | WebAssembly.Module,
) => Promise<WebAssembly.Module>;
photo.readPhoto satisfies (pixels: photo.Pixels) => Promise<Photo>;
