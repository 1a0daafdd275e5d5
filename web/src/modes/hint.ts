// A hint gives away as little as it can: where to look, then the technique, then the step.

import type { HintStep } from "ninefold/core";
import type { Scene } from "../board/scene.ts";
import { cellsOf } from "../engine/convert.ts";
import type { Message } from "../ui/card.ts";
import { capitalised } from "../ui/words.ts";
import { viewStep } from "./step.ts";

export interface OpenHint {
  /** The step in hand, and those that follow it up to the next digit. */
  steps: HintStep<true>[];
  stage: "where" | "technique" | "step";
}

/** `scene` is the player's own board. `action` names the way on. */
export function viewHint(
  { steps: [step], stage }: OpenHint,
  scene: Scene,
  render: () => void,
): { scene: Scene; message: Message; action: string } {
  if (stage === "step") {
    const placement = step.placements.at(0);
    const shown = viewStep(step, "Hint 3 of 3", render);
    return {
      scene: { ...scene, ...shown.scene, flags: {}, isHint: true },
      message: shown.message,
      action: placement ? `Write the ${placement.digit}` : "Update my marks",
    };
  }
  const { look, idea, area } = step.view;
  const sentences = [`${capitalised(idea)}.`, look];
  const message: Message =
    stage === "where"
      ? { title: "Where to look", tone: "idea", detail: "Hint 1 of 3", sentences: [look] }
      : { title: step.title, tone: "idea", detail: "Hint 2 of 3", sentences };
  const action = stage === "where" ? "Name the technique" : "Show the step";
  return { scene: { ...scene, flags: { area: cellsOf(area) }, isHint: true }, message, action };
}
