// The arrows of a chain, drawn over the grid in a space where a cell is 1 wide.

import type { Candidate, Link } from "../engine/types.ts";
import { columnOf, rowOf } from "../game/game.ts";

/** The distance between a cell's pencil marks, as board.css lays them out. */
const MARK_PITCH = 0.3;
/** An arrow stops this far from the middle of a mark. */
const MARK_RADIUS = 0.16;

type Point = [x: number, y: number];

export function drawLink({ from, to, strong }: Link): SVGPathElement {
  const [start, end] = [centreOf(from), centreOf(to)];
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  // A bow keeps an arrow off the marks in line with its ends, and gives a short one room to show.
  const bow = (length < 0.7 ? 0.36 : Math.min(0.12 * length + 0.1, 0.55)) / length;
  const bowed = (by: number): Point => [start[0] + dx / 2 - dy * by, start[1] + dy / 2 + dx * by];
  const control = bowed(bow).every((at) => at > 0 && at < 9) ? bowed(bow) : bowed(-bow);

  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  const [tail, head] = [towards(start, control), towards(end, control)];
  path.setAttribute("d", `M${tail.join()} Q${control.join()} ${head.join()}`);
  path.setAttribute("class", strong ? "link strong" : "link weak");
  return path;
}

const centreOf = ({ cell, digit }: Candidate): Point => [
  columnOf(cell) + 0.5 + (((digit - 1) % 3) - 1) * MARK_PITCH,
  rowOf(cell) + 0.5 + (Math.floor((digit - 1) / 3) - 1) * MARK_PITCH,
];

function towards([x, y]: Point, target: Point): Point {
  const share = MARK_RADIUS / Math.hypot(target[0] - x, target[1] - y);
  return [x + (target[0] - x) * share, y + (target[1] - y) * share];
}
