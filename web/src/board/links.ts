// The arrows of a chain, drawn over the grid in a space where a cell is 1 wide.

import type { LinkDecoration, Picture, Point } from "ninefold/core";
import { createSvg } from "../ui/dom.ts";

export function drawLink(
  { from: start, to: end, strong }: LinkDecoration,
  picture: Picture,
): SVGElement {
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  // A bow keeps an arrow off the marks in line with its ends, and gives a short one room to show.
  const bow = (length < 0.7 ? 0.36 : Math.min(0.12 * length + 0.1, 0.55)) / length;
  const bowed = (by: number): Point => [start[0] + dx / 2 - dy * by, start[1] + dy / 2 + dx * by];
  const control = bowed(bow).every((at) => at > 0 && at < picture.size) ? bowed(bow) : bowed(-bow);

  const path = createSvg("path");
  // An arrow stops just short of its marks.
  const [tail, head] = [start, end].map((at) => towards(at, control, picture.mark_size / 2 + 0.01));
  path.setAttribute("d", `M${tail.join()} Q${control.join()} ${head.join()}`);
  path.setAttribute("class", strong ? "link strong" : "link weak");
  return path;
}

function towards([x, y]: Point, target: Point, distance: number): Point {
  const share = distance / Math.hypot(target[0] - x, target[1] - y);
  return [x + (target[0] - x) * share, y + (target[1] - y) * share];
}
