// The puzzle without the player's work, on the board and on the card.

import type { Scene } from "../board/scene.ts";
import { clashes, pictureOf, recordOf, remembered } from "../engine/rules.ts";
import type { Game, Grid, Marks, Verdict } from "../engine/types.ts";
import { restarted } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { describePuzzle, sentence } from "../ui/words.ts";

const HEADLINES: Record<Verdict["status"], Message> = {
  unique: { title: "One solution", tone: "good" },
  unfinished: { title: "Several solutions", tone: "plain" },
  multiple: { title: "Several solutions", tone: "doubt" },
  unsolvable: { title: "No solution", tone: "bad" },
  conflict: { title: "No solution", tone: "bad" },
  undecided: { title: "Not decided", tone: "doubt" },
};

const SOUND = "The puzzle is sound, and ready to solve.";
const STOPPED = "The search was stopped before it found whether there is one solution.";
const SEEKING = "Looking for the cause…";
const UNREAD = "A rule may not have been read, so this verdict may be wrong. You can still play.";
const FULL = "The grid is full and breaks no rule, so there is nothing to solve.";

/** The engine's sentences name this many, and cut a longer list short. */
const FEW_FIXES = 12;

const cluesOf = remembered(restarted);

/** The clues, and any digits or candidates that the engine has filled in. */
export function puzzleScene(game: Game, filled?: Grid | null, candidates?: Marks): Scene {
  const [clues, marks] = [cluesOf(game), candidates ?? game.sukaku];
  const work = { entries: filled ?? clues.entries, marks: marks ?? clues.marks };
  return { picture: pictureOf(filled || marks ? { ...clues, ...work } : clues), ink: "solved" };
}

/** The same, with the cells that the verdict points to. */
export function verdictScene(game: Game, verdict?: Verdict, filled?: Grid | null): Scene {
  const clash = clashes(cluesOf(game));
  const doubt = verdict?.status === "multiple" ? "undecided" : "doubtful";
  const suspect = verdict?.faulty.filter((cell) => !clash.includes(cell));
  return { ...puzzleScene(game, filled), flags: { clash, suspect, [doubt]: verdict?.doubtful } };
}

/** The engine warns of prose or a drawing that may be a rule which it does not have. */
export const mayLackRule = ({ variant }: Game): boolean =>
  Boolean(variant && recordOf(variant)?.view?.warnings.length);

export function verdictMessage(game: Game, verdict: Verdict): Message {
  const { status, sentences, fixes, difficulty } = verdict;
  const summary = `All ${fixes.length} cells where one change gives one solution`;
  const sound = difficulty || game.variant ? SOUND : FULL;
  const meanwhile = status === "unique" ? sound : status === "undecided" ? STOPPED : SEEKING;
  const isTold = status !== "unique" && sentences.length > 0;
  const caveat = status !== "unique" && mayLackRule(game) ? [UNREAD] : [];
  return {
    ...HEADLINES[status],
    detail: describePuzzle(game, difficulty),
    sentences: [...caveat, ...(isTold ? sentences : [meanwhile])],
    more: fixes.length > FEW_FIXES ? { summary, lines: fixes } : undefined,
  };
}

/** A variant's title and author, any warning, and its rules. A classic puzzle needs no words. */
export function rulesOf(game: Game): string[] {
  const { title, author, view } = (game.variant && recordOf(game.variant)) ?? {};
  if (!view) return [];
  const credit = [title && `“${title}”`, author && `${title ? "by" : "By"} ${author}`];
  return [
    credit.filter(Boolean).join(" "),
    ...view.warnings.map(sentence),
    ...(pictureOf(game).rules ?? []),
    view.prose ? `In the setter’s words: ${view.prose}` : "",
  ].filter(Boolean);
}
