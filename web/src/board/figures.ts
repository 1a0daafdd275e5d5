// The figures of a puzzle's rules. The engine draws them in greys for white paper, and here each grey
// becomes that much of the page's ink.

import type { Figure, PathFigure } from "ninefold/core";
import { createSvg } from "../ui/dom.ts";

export function drawFigures(group: SVGGElement, figures: readonly Figure[]): void {
  // The rules call a dot white or black, so those and their numbers stay so on dark paper.
  const dots: Path2D[] = [];
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const drawn = figures.map((figure) => {
    if ("d" in figure) {
      const element = createSvg("path", { ...figure });
      if (isDot(figure)) dots.push(new Path2D(figure.d));
      else element.style.fill = inked(figure.fill);
      element.style.stroke = inked(figure.stroke ?? "none");
      return element;
    }
    const { text, at, size, fill } = figure;
    // Browsers set very small type badly, or enlarge it.
    const transform = `translate(${at.join()}) scale(${size / 100})`;
    const element = createSvg("text", { transform, fill, y: "36" });
    if (!dots.some((dot) => pen?.isPointInPath(dot, ...at))) element.style.fill = inked(fill);
    element.textContent = text;
    return element;
  });
  group.replaceChildren(...drawn);
}

const isDot = ({ fill, stroke }: PathFigure): boolean =>
  stroke === "#000000" && (fill === "#000000" || fill === "#ffffff");

function inked(grey: string): string {
  const share = Number.parseInt(grey.slice(1, 3), 16) / 2.55;
  return grey === "none" ? grey : `color-mix(in srgb, var(--paper) ${share}%, var(--ink))`;
}
