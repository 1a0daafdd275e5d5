// A step of reasoning on the board and on the card, for hints and for the whole path.

import type { Scene } from "../board/scene.ts";
import type { Grid, Step } from "../engine/types.ts";
import type { Message } from "../ui/card.ts";

export function stepScene(step: Step, givens: Grid, ink: Scene["ink"]): Scene {
  const { area, cells, candidates, links } = step.picture;
  return {
    givens,
    digits: step.grid,
    ink,
    marks: step.marks,
    flags: { area, pattern: cells },
    candidates: step.marks ? candidates : [],
    links,
    // Among pencil marks the digit is shown as one of them, where a chain's arrows can reach it.
    placement: step.marks ? null : step.placement,
  };
}

export function stepMessage(step: Step, detail: string): Message {
  return {
    title: step.technique,
    tone: "idea",
    detail: `${detail} · difficulty ${step.rating}`,
    sentences: step.sentences,
    legend: step,
  };
}
