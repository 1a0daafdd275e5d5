// The engine's calls that may take long. A message is the compiled module to use from then on, or a
// question, which gets one answer.

import * as ninefold from "ninefold/core";
import { BLANK, boardOf, cellsIn, sideOf, spelled } from "../game/game.ts";
import { cellsOf, gridOf, lineOf, positionOf, puzzleOf, readGame } from "./convert.ts";
import { withoutEntries } from "./marks.ts";
import { UNDECIDED } from "./undecided.ts";
import type { Game, Hint, Marks, Mistakes, Order, PathEnd, Verdict } from "./types.ts";

const FOR_PLAYERS = { techniques: "human", view: true } as const;

/** Finding the cause takes many searches, and a verdict is of use without it. */
const DIAGNOSIS_SECONDS = 10;

const startSteps = (game: Game) => ninefold.steps(lineOf(game), FOR_PLAYERS);
let path: ReturnType<typeof startSteps>;
let search: ninefold.Trace;

const calls = {
  read: readGame,

  generate({ level, kind }: Order): Game {
    // Symmetric cages would leave more of a single cell.
    const symmetry = kind?.rules.includes("killer") ? "none" : "half-turn";
    const reading = readGame(ninefold.generate({ difficulty: level, symmetry, ...kind }).puzzle);
    if ("error" in reading) throw new Error(reading.error);
    const { game } = reading;
    return game.variant ? { ...game, variant: { ...game.variant, level } } : game;
  },

  verdict(game: Game): Verdict {
    const puzzle = lineOf(game);
    const { status, fixes = [], view } = ninefold.check(puzzle, { view: true });
    return {
      status: view.unfinished ? "unfinished" : status,
      sentences: view.sentences,
      faulty: cellsOf(view.faulty),
      doubtful: cellsOf(view.doubtful),
      fixes: describeFixes(fixes),
      solution: ninefold.solve(puzzle).solution,
      difficulty: status === "unique" ? difficultyOf(game) : null,
    };
  },

  /** A variant's verdict, as far as one search gives it. */
  solve(game: Game, timeout?: number): Verdict {
    const { status, solution } = ninefold.solve(puzzleOf(game), { timeout });
    return { ...UNDECIDED, status, solution: solution ? gridOf(solution) : null };
  },

  /** The rest of the verdict on a variant that has no solution, or several. */
  diagnose(game: Game, verdict: Verdict): Verdict {
    const { view } = ninefold.check(puzzleOf(game), { view: true, timeout: DIAGNOSIS_SECONDS });
    if (!view) return { ...verdict, sentences: ["The cause was not found in time."] };
    const [faulty, doubtful] = [view.faulty, view.doubtful].map((it) => cellsOf(it, sideOf(game)));
    return { ...verdict, sentences: view.sentences, faulty, doubtful };
  },

  candidates: (game: Game): Marks | undefined =>
    ninefold.candidates(puzzleOf(game)).candidates?.map(spelled),

  level(game: Game): ninefold.Level | undefined {
    return ninefold.solve(lineOf(game)).status === "unique" ? difficultyOf(game)?.level : undefined;
  },

  mistakes(game: Game): Mistakes {
    if (game.variant) {
      const { cells, sentences } = ninefold.mistakes(positionOf(game));
      return { cells: cellsOf(cells, sideOf(game)), sentences };
    }
    // The marks that a wrong entry has rubbed out are no further mistake.
    const { entries = [], incompatible = [] } = ninefold.check(positionOf(game)).mistakes ?? {};
    const { marks } = withoutEntries(game, cellsOf([...entries, ...incompatible]));
    const { mistakes, view } = ninefold.check(positionOf({ ...game, marks }), { view: true });
    // A slip in the clues is not the player's mistake.
    const cells = mistakes
      ? [...mistakes.entries, ...mistakes.marks, ...mistakes.incompatible]
      : [];
    return { cells: cellsOf([...new Set(cells)]), sentences: view.mistake_sentences };
  },

  hint(game: Game): Hint {
    const ask = (marking: "auto" | "partial") =>
      ninefold.hint(positionOf(game), { ...FOR_PLAYERS, marking });
    const first = ask("auto");
    // Partial marks that are just begun look like wrong full ones, and must not cost the hint.
    const board = boardOf(game);
    const mayBePartial = cellsIn(board).some((cell) => board[cell] === BLANK && !game.marks[cell]);
    const { status, steps = [] } =
      first.status === "mistakes" && mayBePartial ? ask("partial") : first;
    return status === "mistakes" ? { mistakes: calls.mistakes(game) } : { steps };
  },

  startPath(game: Game): ninefold.PathStep<true> | PathEnd {
    path = startSteps(game);
    return calls.advancePath();
  },
  advancePath(): ninefold.PathStep<true> | PathEnd {
    const { done, value } = path.next();
    if (!done) return value;
    return { end: value.rating?.toFixed(1) ?? `above ${value.above?.toFixed(1)}` };
  },

  startSearch(game: Game): ninefold.TraceFrame {
    search = ninefold.trace(lineOf(game));
    return search.advance(0);
  },
  advanceSearch: (events: number): ninefold.TraceFrame => search.advance(events),
};

/** The exact rating of an extreme puzzle can take seconds. */
function difficultyOf(game: Game): Verdict["difficulty"] {
  if (!game.givens.includes(BLANK)) return null;
  const { level = "extreme", rating } = ninefold.rate(lineOf(game), { up_to: "expert" });
  return { level, rating: rating?.toFixed(1) ?? null };
}

function describeFixes(fixes: ninefold.Fix[]): string[] {
  const choices = new Map<string | undefined, string[]>();
  for (const { cell, digit } of fixes) {
    choices.set(cell, [...(choices.get(cell) ?? []), String(digit ?? "blank")]);
  }
  return Array.from(choices, ([cell, digits]) => `${digits.join(" or ")} in ${cell}`);
}

export type Calls = typeof calls;
export type Question = { call: keyof Calls; args: unknown[] };
export type Answer = { value: unknown } | { error: string };

function answer({ call, args }: Question): Answer {
  try {
    return { value: Reflect.apply(calls[call], undefined, args) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if ("call" in data) postMessage(answer(data));
  else void ninefold.init(data);
});
