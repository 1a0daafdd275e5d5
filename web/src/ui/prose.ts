// The engine's sentences as paragraphs.

import type { Sentence } from "ninefold/core";
import { create } from "./dom.ts";

/** A longer run of details is folded, to keep the argument and its conclusion in view. */
const LONGEST_RUN = 6;

export function prose(sentences: readonly (string | Sentence)[]): HTMLElement[] {
  const runs: Sentence[][] = [];
  for (const item of sentences) {
    const sentence = typeof item === "string" ? { depth: 0, text: item } : item;
    const run = runs.at(-1);
    if (run && run[0].depth > 0 && sentence.depth > 0) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs.flatMap((run) =>
    run.length > LONGEST_RUN ? folded(`${run.length} moves`, run) : run.map(paragraph),
  );
}

/** Leaves the same text alone. */
export function showParagraphs(element: HTMLElement, texts: readonly string[]): void {
  if (element.textContent !== texts.join("")) element.replaceChildren(...prose(texts));
}

export function folded(summary: string, lines: readonly (string | Sentence)[]): HTMLElement {
  const run = lines.map((line) => (typeof line === "string" ? { depth: 1, text: line } : line));
  return create("details", "", create("summary", "", summary), ...run.map(paragraph));
}

/** Each cell's name gets an element, for the board to point out that cell. */
export const withCellNames = (text: string): (string | HTMLElement)[] =>
  text
    .split(/(r\d+c\d+)/)
    .map((part, index) => (index % 2 ? create("span", "cell-name", part) : part));

function paragraph({ depth, text }: Sentence): HTMLElement {
  const element = create("p", depth > 0 ? "minor" : "", ...withCellNames(text));
  element.style.setProperty("--level", String(depth));
  return element;
}
