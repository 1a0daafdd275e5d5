// The command line's commands. Each gives what its command writes with `--format json`.

import { withEngine } from "./engine.js";
import { advance, membersOf, run, runForText, startSeries } from "./request.js";
import type {
  CheckOptions,
  ConvertOptions,
  CountOptions,
  ExplainOptions,
  GenerateManyOptions,
  GenerateOptions,
  HintOptions,
  RateOptions,
  ReadOptions,
  SolveOptions,
  StepsOptions,
} from "./types/options.js";
import type { Puzzle } from "./types/puzzle.js";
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
} from "./types/results.js";
import type { Degree, Explanation, Hint, Mistaken, PathStep, Trace } from "./types/steps.js";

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
  return run("count", puzzle, options, "without work");
}

/** The digits that each cell holds in some solution. `classic.wasm` lacks this. */
export function candidates<T extends number = never>(
  puzzle: Puzzle,
  options?: SolveOptions<T>,
): OneOf<Candidates | Timed<T>> {
  return run("candidates", puzzle, options, "without work");
}

/** Finds what is wrong with a puzzle, such as a mistyped clue, and with a player's work on it. */
export function check<T extends number = never, V extends boolean = false>(
  puzzle: Puzzle,
  options?: CheckOptions<T, V>,
): OneOf<Checked<V> | Timed<T>> {
  return run("check", puzzle, options, "with work");
}

/** The steps to the next digit, or the mistakes that stand in the way. It is for classic puzzles. */
export function hint<
  T extends number = never,
  V extends boolean = false,
  D extends Degree = "step",
>(puzzle: Puzzle, options?: HintOptions<T, V, D>): OneOf<Hint<V, D> | NotUnique | Timed<T>> {
  return run("hint", puzzle, options, "with work");
}

/** Every step to the solution, with the rating. It is for classic puzzles. */
export function explain<T extends number = never, V extends boolean = false>(
  puzzle: Puzzle,
  options?: ExplainOptions<T, V>,
): OneOf<Explanation<V> | Mistaken | NotUnique | Timed<T>> {
  return run("explain", puzzle, options, "with work");
}

/**
 * The steps of `explain`, each found when it is asked for. At the end it returns the rating, or why
 * there are no more steps. A timeout is for each step.
 */
export function steps<T extends number = never, V extends boolean = false>(
  puzzle: Puzzle,
  options?: StepsOptions<T, V>,
): Generator<PathStep<V>, OneOf<Rated | Mistaken | NotUnique | Timed<T>>, void> {
  type End = OneOf<Rated | Mistaken | NotUnique | Timed<T>>;
  const series = startSeries("steps", puzzle, options, "with work");
  return (function* () {
    try {
      for (;;) {
        const part = advance<object>(series, 1);
        if ("status" in part) return part as End;
        yield part as PathStep<V>;
      }
    } finally {
      series.free();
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
export function generate(options?: GenerateOptions): Generated {
  return generateMany(1, options)[0];
}

/** Makes several: the first so many of the seed's series. */
export function generateMany(howMany: number, options?: GenerateManyOptions): Generated[] {
  return run("generate", "", { ...membersOf(options), count: String(howMany) }, "without work");
}

/** Every puzzle of a text in any format. A damaged one gives an `invalid` result in its place. */
export function read(text: string, options?: ReadOptions): OneOf<PuzzleRecord | Invalid>[] {
  return run("read", text, options, "without work");
}

/** A puzzle, or every puzzle of a text, as a file in another format. `classic.wasm` lacks this. */
export function convert(puzzles: Puzzle, options?: ConvertOptions): string {
  return runForText("convert", puzzles, options, "with work");
}

/** Textbook backtracking on a classic puzzle, to be watched, as far as its first solution. */
export function trace(puzzle: Puzzle): Trace {
  const series = startSeries("trace", puzzle, undefined, "without work");
  return { advance: (events = 1) => advance(series, Math.max(0, Math.min(events, 2 ** 32 - 1))) };
}

/** The vector instructions in use, which is `wasm` for WebAssembly's. */
export const instructionSet = (): string => withEngine((engine) => engine.instructionSet());
