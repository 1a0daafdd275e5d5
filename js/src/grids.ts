// Arrays of cells as text, and cells' names as indexes.

import { SudokuError } from "./error.js";
import type { Cell } from "./types/puzzle.js";

/** A "0" is left to the reader, as it is a digit in some large grids. */
const BLANKS = new Set<unknown>([0, -1, NaN, ".", "", " ", null, undefined]);

const isSize = (size: number): boolean => Number.isInteger(size) && size >= 4 && size <= 25;

export const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/** The text of a square of cells, in rows or not, with its size unless that is 9. */
export function spell(list: ArrayLike<unknown>): { text: string; size?: number } | undefined {
  const isRows = isList(list[0]);
  const size = isRows ? list.length : Math.sqrt(list.length);
  if (!isSize(size)) return undefined;
  const symbols: string[] = [];
  for (const row of isRows ? Array.from(list) : [list]) {
    if (!isList(row) || row.length !== list.length) return undefined;
    for (let index = 0; index < row.length; index += 1) {
      const cell = row[index];
      if (BLANKS.has(cell)) symbols.push(".");
      else if (typeof cell === "number" || typeof cell === "string") symbols.push(`${cell}`);
      else return undefined;
    }
  }
  if (size !== 9) {
    const areCells = symbols.every((symbol) => /^(\.|[\da-z]|\d\d)$/i.test(symbol));
    return areCells ? { text: symbols.join(" "), size } : undefined;
  }
  const text = symbols.join("");
  return /^[\d.]{81}$/.test(text) ? { text } : undefined;
}

/** A cell's place in reading order, from 0: `r2c1` is 9, or 4 with `{ size: 4 }`. */
export function indexOfCell(cell: Cell, options?: { size?: number }): number;
/** As in `cells.map(indexOfCell)`, for a 9×9 grid. */
export function indexOfCell(cell: Cell, index: number, cells: readonly Cell[]): number;
export function indexOfCell(cell: Cell, options?: { size?: number } | number, cells?: unknown) {
  const given = (isList(cells) ? undefined : options) ?? {};
  const size = typeof given === "object" ? (given.size ?? 9) : NaN;
  if (!isSize(size)) {
    throw new SudokuError({ kind: "option", cause: "expected { size }, with a size from 4 to 25" });
  }
  const name = typeof cell === "string" ? cell : typeof cell;
  const [row, column] = /^r(\d+)c(\d+)$/i.exec(name)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(row, column) >= 1 && Math.max(row, column) <= size) {
    return (row - 1) * size + column - 1;
  }
  const cause = `expected a cell from r1c1 to r${size}c${size}, found ${name.slice(0, 40)}`;
  throw new SudokuError({ kind: "invalid", cause });
}
