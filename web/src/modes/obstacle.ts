// What stands in for a mode when the puzzle does not suit it, or cannot be shown yet.

import type { Checker } from "../engine/checker.ts";
import type { Verdict } from "../engine/types.ts";
import { EMPTY, hasPuzzle } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, setEnabled, setText } from "../ui/dom.ts";
import { sentence } from "../ui/words.ts";
import type { Host, Mode, View } from "./mode.ts";
import { puzzleScene, verdictMessage, verdictScene } from "./puzzle.ts";

/** The obstacle for every mode, while the engine cannot draw the puzzle. */
export function needsEngine({ isLoading, failure }: Checker): Message | undefined {
  if (!failure) return isLoading ? { title: "Loading…", tone: "busy" } : undefined;
  const sentences = [sentence(failure), "Your game is kept."];
  return { title: "This puzzle cannot be shown", tone: "bad", sentences };
}

/** The obstacle for a mode that needs a puzzle, and cannot use one with these verdicts. */
export function needsPuzzle(app: Host, ...refused: Verdict["status"][]): Message | undefined {
  if (!hasPuzzle(app.game)) {
    const sentences = ["Enter one of your own, or start a new one."];
    return { title: "No puzzle yet", tone: "plain", sentences };
  }
  const { game, verdict } = app;
  return verdict && refused.includes(verdict.status) ? verdictMessage(game, verdict) : undefined;
}

/** What to say of a part of the page that knows nothing of other sizes and rules. */
export const onlyClassic = (name: string): Message => ({
  title: "Classic puzzles only",
  tone: "plain",
  sentences: [
    `${name} is only for classic 9×9 puzzles. This one can be played and checked, and Enter shows its solution and its true candidates.`,
  ],
});

export class Obstacle implements Mode {
  message: Message | undefined;
  readonly #edit = button("#obstacle-edit", () =>
    this.app.checker.canDraw ? this.app.switchTo("enter") : this.app.checkAgain(),
  );

  constructor(private readonly app: Host) {}

  view(): View {
    const { game, verdict, checker } = this.app;
    const toEnter = game.variant
      ? "Go to Enter"
      : hasPuzzle(game)
        ? "Edit the clues"
        : "Enter a puzzle";
    setText(this.#edit, checker.canDraw ? toEnter : "Try again");
    setEnabled(this.#edit, !checker.isLoading);
    return {
      scene: checker.canDraw ? verdictScene(game, verdict) : puzzleScene(EMPTY),
      message: this.message ?? { title: "", tone: "plain" },
      parts: ["obstacle"],
    };
  }
}
