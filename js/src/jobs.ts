// The command line's commands. Each gives what its command writes with `--format json`.

import { SudokuError } from "./error.js";
import { isList, spell } from "./grids.js";
import { advance, endSeries, membersOf, run, runForText, startSeries } from "./request.js";
import type {
  CheckOptions,
  ClassicOptions,
  CompactOptions,
  ConvertOptions,
  CountOptions,
  ExplainOptions,
  GenerateManyOptions,
  GenerateOptions,
  HintOptions,
  RateOptions,
  RecordOptions,
  SolveOptions,
  StepsOptions,
  TraceOptions,
} from "./types/options.js";
import type { Grid, Puzzle } from "./types/puzzle.js";
import type {
  Candidates,
  Checked,
  Counted,
  Generated,
  Invalid,
  NotUnique,
  OneOf,
  PuzzleRecord,
  Rated,
  Solved,
  Timed,
  Verdict,
  WrongEntries,
} from "./types/results.js";
import type {
  CompactExplanation,
  HintDegree,
  Explanation,
  Hint,
  MistakesResult,
  PathStep,
  Trace,
} from "./types/steps.js";

/** Solves a puzzle, and finds out whether the solution is the only one. */
export function solve<T extends number = never>(
  puzzle: Puzzle,
  options?: SolveOptions<T>,
): OneOf<Solved | Timed<T>> {
  return run("solve", puzzle, options, "without work");
}

/** Counts the solutions, up to a limit. The time that it takes grows with the count. */
export function count<T extends number = never>(
  puzzle: Puzzle,
  options?: CountOptions<T>,
): OneOf<Counted | Timed<T>> {
  // A number here is likelier to be meant as the limit than to be an index from `map`.
  return run("count", puzzle, membersOf(options), "without work");
}

/** The digits that each cell holds in some solution. `classic.wasm` lacks this. */
export function candidates<T extends number = never>(
  puzzle: Puzzle,
  options?: SolveOptions<T>,
): OneOf<Candidates | Timed<T>> {
  return run("candidates", puzzle, options, "without work");
}

/** Finds what is wrong with a puzzle, such as a mistyped clue, and with a player's work on a classic one. */
export function check<T extends number = never, V extends boolean = false>(
  puzzle: Puzzle,
  options?: CheckOptions<T, V>,
): OneOf<Checked<V> | Timed<T>> {
  return run("check", puzzle, options, "with work");
}

/**
 * The wrong entries of a game of any size and rules. It leaves the puzzle's own faults and the pencil
 * marks to `check`. `classic.wasm` lacks this.
 */
export function mistakes<T extends number = never>(
  position: Puzzle,
  options?: SolveOptions<T>,
): OneOf<WrongEntries | Timed<T>> {
  return run("mistakes", position, options, "with work");
}

/**
 * Judges an answer from elsewhere: a grid, or text that has one or says that there is no solution.
 * Any of several solutions is right. `classic.wasm` lacks this.
 */
export function verify<T extends number = never>(
  puzzle: Puzzle,
  answer: Grid | null | undefined,
  options?: SolveOptions<T>,
): OneOf<Verdict | Timed<T>> {
  const spelled = isList(answer) ? spell(answer)?.text : undefined;
  const members = { ...membersOf(options), answer: spelled ?? answer };
  return run("verify", puzzle, members, "without work");
}

/** The steps to the next digit, or the mistakes that stand in the way. It is for classic puzzles. */
export function hint<
  T extends number = never,
  V extends boolean = false,
  D extends HintDegree = "step",
>(puzzle: Puzzle, options?: HintOptions<T, V, D>): OneOf<Hint<V, D> | NotUnique | Timed<T>> {
  return run("hint", puzzle, options, "with work");
}

/** Every step to the solution in a few words each, with the rating. It is for classic puzzles. */
export function explain<T extends number = never>(
  puzzle: Puzzle,
  options: CompactOptions<T>,
): OneOf<CompactExplanation | MistakesResult | NotUnique | Timed<T>>;
/** Every step to the solution, with the rating. It is for classic puzzles. */
export function explain<T extends number = never, V extends boolean = false>(
  puzzle: Puzzle,
  options?: ExplainOptions<T, V>,
): OneOf<Explanation<V> | MistakesResult | NotUnique | Timed<T>>;
export function explain(puzzle: Puzzle, options?: object): object {
  return run("explain", puzzle, options, "with work");
}

/**
 * The steps of `explain`, each found when it is asked for. At the end it returns the rating, or why
 * there are no more steps. A timeout is for each step.
 */
export function steps<T extends number = never, V extends boolean = false>(
  puzzle: Puzzle,
  options?: StepsOptions<T, V>,
): Generator<PathStep<V>, OneOf<Rated | MistakesResult | NotUnique | Timed<T>>, void> {
  type End = OneOf<Rated | MistakesResult | NotUnique | Timed<T>>;
  const series = startSeries("steps", puzzle, options, "with work");
  return (function* () {
    try {
      for (;;) {
        const part = advance<object>(series, 1);
        if ("status" in part) return part as End;
        yield part as PathStep<V>;
      }
    } finally {
      endSeries(series);
    }
  })();
}

/** Rates a classic puzzle on the Sudoku Explainer scale. The hardest known take seconds. */
export function rate<T extends number = never>(
  puzzle: Puzzle,
  options?: RateOptions<T>,
): OneOf<Rated | NotUnique | Timed<T>> {
  return run("rate", puzzle, options, "without work");
}

/** Makes a puzzle with one solution. A seed gives the same puzzle as it does on the command line. */
export function generate(options?: GenerateOptions & ClassicOptions): Generated<number>;
export function generate(options?: GenerateOptions): Generated;
export function generate(options?: GenerateOptions): Generated {
  if (isList(options?.difficulty)) refuse("for a list of levels, use generateMany");
  return generateMany(1, options)[0];
}

/** Makes the first `howMany` puzzles of the seed's series. */
export function generateMany(
  howMany: number,
  options?: GenerateManyOptions & ClassicOptions,
): Generated<number>[];
export function generateMany(howMany: number, options?: GenerateManyOptions): Generated[];
export function generateMany(howMany: number, options?: GenerateManyOptions): Generated[] {
  const members = membersOf(options);
  if (typeof howMany !== "number" || "count" in members) {
    refuse("give the number of puzzles first, as in generateMany(10, options)");
  }
  // NaN crosses as the text "NaN", which would be taken as a seed.
  if (Number.isNaN(members.seed)) refuse("the option seed is NaN: expected a number or some text");
  return run("generate", "", { ...members, count: howMany }, "without work");
}

/** Every puzzle of a text in any format. A damaged one gives an `invalid` result in its place. */
export function read(text: string, options?: RecordOptions): OneOf<PuzzleRecord | Invalid>[] {
  return run("read", text, options, "without work");
}

/**
 * A puzzle, or every puzzle of a text, as a file in another format. Only some formats keep a player's
 * work: see `format`. `classic.wasm` lacks this.
 */
export function convert(puzzles: Puzzle, options?: ConvertOptions): string {
  return runForText("convert", puzzles, options, "with work");
}

/** Textbook backtracking on a classic puzzle, to be watched, as far as its first solution. */
export function trace(puzzle: Puzzle, options?: TraceOptions): Trace {
  const series = startSeries("trace", puzzle, options, "without work");
  return {
    advance(events = 1) {
      if (typeof events !== "number" || Number.isNaN(events)) refuse("expected a number of events");
      return advance(series, Math.max(0, Math.min(events, 2 ** 32 - 1)));
    },
  };
}

function refuse(cause: string): never {
  throw new SudokuError({ kind: "option", cause });
}
