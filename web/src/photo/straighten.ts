// The grid of a photo as if seen from straight above, so that each cell lies where the board has it.

import type { Point } from "ninefold/core";

const SIDE = 900;
/** Of the whole, on each side, as a bent page bulges past its corners. photo.css has it too. */
const MARGIN = 0.025;

/** The corners run clockwise from that of the first cell. */
export function straighten({ width, height, data }: ImageData, corners: Point[]): ImageData {
  const project = projection(corners);
  const source = new Uint32Array(data.buffer);
  const straight = new ImageData(SIDE, SIDE);
  const target = new Uint32Array(straight.data.buffer);
  const share = (at: number): number => ((at + 0.5) / SIDE - MARGIN) / (1 - 2 * MARGIN);
  for (let at = 0; at < target.length; at += 1) {
    const [x, y] = project(share(at % SIDE), share(Math.floor(at / SIDE)));
    const isInside = x >= 0 && x < width && y >= 0 && y < height;
    if (isInside) target[at] = source[Math.floor(y) * width + Math.floor(x)];
  }
  return straight;
}

/** The perspective that takes the corners of the unit square to these. */
function projection([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Point[]) {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / area;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / area;
  return (u: number, v: number): Point => {
    const depth = g * u + h * v + 1;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}
