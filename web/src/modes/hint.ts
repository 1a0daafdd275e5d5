// A hint gives away as little as it can: where to look, then the technique, then the step.

import type { HintStep, PathStep } from "ninefold/core";
import type { Scene } from "../board/scene.ts";
import { cellsOf } from "../engine/convert.ts";
import type { Message } from "../ui/card.ts";
import { capitalised } from "../ui/words.ts";

export interface OpenHint {
  /** The step in hand, and those that follow it up to the next digit. */
  steps: HintStep<true>[];
  stage: "where" | "technique" | "step";
}

/** `scene` is the player's own board. `action` names the way on. */
export function viewHint(
  { steps: [step], stage }: OpenHint,
  scene: Scene,
): { scene: Scene; message: Message; action: string } {
  if (stage === "step") {
    const placement = step.placements.at(0);
    return {
      scene: { ...scene, picture: step.view.picture, flags: {}, isHint: true },
      message: stepMessage(step, "Hint 3 of 3"),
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

/** A whole step on the card, in a hint or in an explanation. */
export function stepMessage(step: PathStep<true>, detail: string): Message {
  const notation = step.notation ? [{ depth: 1, text: `Eureka: ${step.notation}` }] : [];
  const { outline } = step.view;
  return {
    title: step.title,
    tone: "idea",
    detail,
    point: outline
      .at(-1)
      ?.text.replace(/^So /, "")
      .replace(/^remove/, "Remove"),
    sentences: [...outline.slice(0, -1), ...notation],
    legend: step.view.picture,
  };
}
