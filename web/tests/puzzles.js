// The puzzles that the tests use.

import { deflateSync } from "node:zlib";

export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export function withCell(grid, name, digit) {
  const index = (name[1] - 1) * 9 + (name[3] - 1);
  return grid.slice(0, index) + digit + grid.slice(index + 1);
}

/** It has no solution, and no clash. */
export const MISTYPED = withCell(CLASSIC, "r1c2", 1);

/** The 1s and 3s of these four cells can be swapped. */
export const TWO_WAYS = ["r4c6", "r4c9", "r5c6", "r5c9"].reduce(
  (grid, name) => withCell(grid, name, "."),
  SOLUTION,
);

/** TWO_WAYS as candidates, settled by leaving the 3 out of r4c6. */
export const SUKAKU = TWO_WAYS.split("")
  .map((digit, cell) => (digit !== "." ? digit : cell === 32 ? "12" : "13"))
  .map((allowed) => "123456789".replace(new RegExp(`[^${allowed}]`, "g"), "."))
  .join("");

/** Rated 4.2. */
export const XY_WING =
  ".........69.....1.7.36...4....1....69.4...85.3.7...........4..9.5...936....85.4..";
/** Rated 7.1. */
export const CHAIN =
  ".......3..8.7......7..46.29........2.493.7....6.1..5........6.15..4.2.8.89.......";
/** A clue in any of 28 cells would leave one solution. */
export const MANY_FIXES = withCell(CHAIN, "r3c5", ".");
/** Rated 9.0. */
export const LONG_CHAINS =
  "....3...694.....57..25..19.3....2....5..4....8...5.9......2...3.....1.72...7..6..";
/** "Golden Nugget", by tarek of the Enjoy Sudoku forum. */
export const HARDEST =
  ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....";
/** Its 12th step is an ALS-XZ. */
export const SETS =
  "...8.4...82.....534.......9.9..7..1.7...1...2..1...5...6.5.1.4...96.21...4.....2.";
/** Its 16th step is a finned X-Wing. */
export const FINNED =
  "....5.2..9..........21.875.2.167.8..6....3....3..2........1..7.5..7..12......4..6";

/** Its solution is 1432 2314 3241 4123. */
export const KILLER =
  ".Shape~4x4.Cage~6~R1C1~R2C1~R3C1.Cage~7~R1C2~R1C3.Cage~7~R1C4~R2C4~R3C4.Cage~4~R2C2~R2C3.Cage~6~R3C2~R3C3.Cage~5~R4C1~R4C2.Cage~5~R4C3~R4C4";
export const KILLER_SOLUTION = "1432231432414123";
export const JIGSAW =
  ".Shape~4x4.NoBoxes.Jigsaw~0001011123332223.~R1C4_4~R2C1_4~R2C2_2~R2C4_3~R3C2_4~R3C4_1~R4C1_3~R4C2_1";
export const SIXTEEN =
  ".6.3..BFD.E1.2.....E9..D76...F..B.DC6..8G..9............25AB...D279FBG8.6...45DCD16.23.98C..FE.BCB.5.6.E42..8....8E...C1.FBG6..2G..4.97.B...DC.6.C1.E.6.39..A.BF6.2BF.D...G53......7.B53AD...124..C..7.5.G182.4.7......G.A..93..EA.1.F.65..3..C....9DE.B.....AF1";

/** The link of a variant, made as docs/web.md describes it. */
export const linkOf = (text) => `#v=${deflateSync(text).toString("base64url")}`;
