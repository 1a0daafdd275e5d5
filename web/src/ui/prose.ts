// The engine's sentences as paragraphs. A sentence that is a detail, such as a move of a chain,
// starts with two spaces for each level.

import { create } from "./dom.ts";

/** A longer run of details is folded, to keep the argument and its conclusion in view. */
const LONGEST_RUN = 6;

const levelOf = (sentence: string): number => sentence.search(/\S/) / 2;

export function prose(sentences: readonly string[]): HTMLElement[] {
  const runs: string[][] = [];
  for (const sentence of sentences) {
    const run = runs.at(-1);
    if (run && levelOf(run[0]) > 0 && levelOf(sentence) > 0) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs.flatMap((run) => (run.length > LONGEST_RUN ? folded(run) : run.map(paragraph)));
}

function folded(run: string[]): HTMLElement {
  const fold = create("details");
  fold.append(create("summary", "", `${run.length} moves`), ...run.map(paragraph));
  return fold;
}

/** Each cell's name gets an element, for the board to point out that cell. */
function paragraph(sentence: string): HTMLElement {
  const level = levelOf(sentence);
  const element = create("p", level > 0 ? "minor" : "");
  element.style.setProperty("--level", String(level));
  const parts = sentence.trimStart().split(/(r\dc\d)/);
  element.append(
    ...parts.map((part, index) => (index % 2 ? create("span", "cell-name", part) : part)),
  );
  return element;
}
