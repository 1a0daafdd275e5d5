// The puzzle without the player's work, on the board and on the card.

import type { Scene } from "../board/scene.ts";
import { clashes, pictureOf } from "../engine/rules.ts";
import type { Game, Grid, Verdict } from "../engine/types.ts";
import { EMPTY } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { describePuzzle } from "../ui/words.ts";

const HEADLINES: Record<Verdict["status"], Message> = {
  unique: { title: "One solution", tone: "good" },
  unfinished: { title: "Several solutions", tone: "plain" },
  multiple: { title: "Several solutions", tone: "doubt" },
  unsolvable: { title: "No solution", tone: "bad" },
  conflict: { title: "No solution", tone: "bad" },
};

const SOUND = "The puzzle is sound, and ready to solve.";
const FULL = "The grid is full and breaks no rule, so there is nothing to solve.";

/** The engine's sentences name this many, and cut a longer list short. */
const FEW_FIXES = 12;

/** The clues, and any digits that the engine has filled in. */
export function puzzleScene({ givens, sukaku }: Game, filled?: Grid | null): Scene {
  const game = { ...EMPTY, givens, entries: filled ?? givens, marks: sukaku ?? EMPTY.marks };
  return { picture: pictureOf(game), ink: "solved" };
}

/** The same, with the cells that the verdict points to. */
export function verdictScene(game: Game, verdict?: Verdict, filled?: Grid | null): Scene {
  const clash = clashes(game.givens);
  const doubt = verdict?.status === "multiple" ? "undecided" : "doubtful";
  const suspect = verdict?.faulty.filter((cell) => !clash.includes(cell));
  return { ...puzzleScene(game, filled), flags: { clash, suspect, [doubt]: verdict?.doubtful } };
}

export function verdictMessage(game: Game, verdict: Verdict): Message {
  const { status, sentences, fixes, difficulty } = verdict;
  const summary = `All ${fixes.length} cells where one change gives one solution`;
  return {
    ...HEADLINES[status],
    detail: describePuzzle(game, difficulty),
    sentences: status === "unique" ? [difficulty ? SOUND : FULL] : sentences,
    more: fixes.length > FEW_FIXES ? { summary, lines: fixes } : undefined,
  };
}
