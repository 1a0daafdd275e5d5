// A hint gives away as little as it can: where to look, then the technique, then the step.

import type { Scene } from "../board/scene.ts";
import type { Game, Step } from "../engine/types.ts";
import type { Message } from "../ui/card.ts";
import { capitalised } from "../ui/words.ts";

export interface OpenHint {
  /** The step in hand, and those that follow it up to the next digit. */
  steps: { step: Step; after: Game }[];
  stage: "where" | "technique" | "step";
}

/** `scene` is the player's own board. `action` names the way on. */
export function viewHint(
  { steps: [{ step }], stage }: OpenHint,
  scene: Scene,
): { scene: Scene; message: Message; action: string } {
  if (stage === "step") {
    return {
      scene: { ...scene, picture: step.picture, flags: {}, isHint: true },
      message: stepMessage(step, "Hint 3 of 3"),
      action: step.placement ? `Write the ${step.placement.digit}` : "Update my marks",
    };
  }
  const sentences = [step.where, `${capitalised(step.idea)}.`];
  const message: Message =
    stage === "where"
      ? { title: "Where to look", tone: "idea", detail: "Hint 1 of 3", sentences: [step.where] }
      : { title: step.technique, tone: "idea", detail: "Hint 2 of 3", sentences };
  const action = stage === "where" ? "Name the technique" : "Show the step";
  return { scene: { ...scene, flags: { area: step.area }, isHint: true }, message, action };
}

/** A whole step on the card, in a hint or in an explanation. */
export function stepMessage(step: Step, detail: string): Message {
  const notation = step.notation ? [{ depth: 1, text: `Eureka: ${step.notation}` }] : [];
  return {
    title: step.technique,
    tone: "idea",
    detail,
    sentences: [...step.sentences, ...notation],
    legend: step.picture,
  };
}
