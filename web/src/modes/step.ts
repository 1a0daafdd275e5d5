// One step of reasoning on the board and on the card, in a hint or in an explanation.

import type { PathStep } from "ninefold/core";
import { casesOf } from "../board/chain.ts";
import { patternScene } from "../board/pattern.ts";
import type { Scene } from "../board/scene.ts";
import type { Message } from "../ui/card.ts";

/** The case of each step that the reader last chose to see. */
const choices = new WeakMap<PathStep<true>, number>();

export function viewStep(
  step: PathStep<true>,
  detail: string,
  render: () => void,
): { scene: Omit<Scene, "ink">; message: Message } {
  const { outline, picture } = step.view;
  const cases = step.chain ? casesOf(step.chain, picture) : [];
  const chosen = choices.get(step) ?? 0;
  const choose = (index: number): void => {
    choices.set(step, index);
    render();
  };
  const notation = step.notation ? [{ depth: 1, text: `Eureka: ${step.notation}` }] : [];
  return {
    scene: { ...patternScene(step), ...cases.at(chosen)?.scene },
    message: {
      title: step.title,
      tone: "idea",
      detail,
      point: outline
        .at(-1)
        ?.text.replace(/^So /, "")
        .replace(/^remove/, "Remove"),
      cases:
        cases.length > 1 ? { names: cases.map(({ name }) => name), chosen, choose } : undefined,
      sentences: [...outline.slice(0, -1), ...notation],
    },
  };
}
