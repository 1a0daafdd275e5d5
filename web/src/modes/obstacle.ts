// What stands in for a mode when the puzzle does not suit it.

import type { Verdict } from "../engine/types.ts";
import { hasPuzzle } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, setText } from "../ui/dom.ts";
import type { Host, Mode, View } from "./mode.ts";
import { verdictMessage, verdictScene } from "./puzzle.ts";

/** The obstacle for a mode that needs a puzzle, and cannot use one with these verdicts. */
export function needsPuzzle(app: Host, ...refused: Verdict["status"][]): Message | undefined {
  if (!hasPuzzle(app.game)) {
    const sentences = ["Enter one of your own, or start a new one."];
    return { title: "No puzzle yet", tone: "plain", sentences };
  }
  const { game, verdict } = app;
  return verdict && refused.includes(verdict.status) ? verdictMessage(game, verdict) : undefined;
}

export class Obstacle implements Mode {
  message: Message | undefined;
  readonly #edit = button("#obstacle-edit", () => this.app.switchTo("enter"));

  constructor(private readonly app: Host) {}

  view(): View {
    const { game, verdict } = this.app;
    setText(this.#edit, hasPuzzle(game) ? "Edit the clues" : "Enter a puzzle");
    const message = this.message ?? { title: "", tone: "plain" };
    return { scene: verdictScene(game, verdict), message, parts: ["obstacle"] };
  }
}
