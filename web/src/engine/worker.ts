// The engine's calls that may take long. The first message is the compiled module, and each later
// one is a question, which gets one answer.

import * as ninefold from "ninefold/core";
import { BLANK, CELLS, boardOf } from "../game/game.ts";
import { cellsOf, gameOf, lineOf, positionOf, readGame } from "./convert.ts";
import { withoutEntries } from "./marks.ts";
import type { Game, Hint, Mistakes, PathEnd, Verdict } from "./types.ts";

const FOR_PLAYERS = { techniques: "human", view: true } as const;

const startSteps = (game: Game) => ninefold.steps(lineOf(game), FOR_PLAYERS);
let path: ReturnType<typeof startSteps>;
let search: ninefold.Trace;

const calls = {
  read: readGame,

  generate: (difficulty: ninefold.Level): Game =>
    gameOf(ninefold.generate({ difficulty, symmetry: "half-turn" })),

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

  level(game: Game): ninefold.Level | undefined {
    return ninefold.solve(lineOf(game)).status === "unique" ? difficultyOf(game)?.level : undefined;
  },

  mistakes(game: Game): Mistakes {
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
    const mayBePartial = CELLS.some((cell) => board[cell] === BLANK && !game.marks[cell]);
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
