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

export function verdictMessage(game: Game, { status, sentences, difficulty }: Verdict): Message {
  return {
    ...HEADLINES[status],
    detail: describePuzzle(game, difficulty),
    sentences: status === "unique" ? ["The puzzle is sound, and ready to solve."] : sentences,
  };
}
