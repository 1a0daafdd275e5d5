// A step of reasoning on the card, for hints and for the whole path.

import type { Step } from "../engine/types.ts";
import type { Message } from "../ui/card.ts";

export function stepMessage(step: Step, detail: string): Message {
  return {
    title: step.technique,
    tone: "idea",
    detail: `${detail} · difficulty ${step.rating}`,
    sentences: step.sentences,
    legend: step.picture,
  };
}
