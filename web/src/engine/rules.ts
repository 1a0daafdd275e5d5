// The engine's calls that never search. They run on the page's own thread, so that a digit and its
// clashes appear in the same frame as the key press.

import * as wasm from "#wasm/ninefold_wasm.js";
import type { Cell, Game, Grid, Picture, Reading } from "./types.ts";

export const clashes = (grid: Grid): Cell[] => JSON.parse(wasm.clashes(grid));

export const peers = (cell: Cell): Cell[] => JSON.parse(wasm.peers(cell));

export const enter = (game: Game, cell: Cell, digit: number): Game =>
  JSON.parse(wasm.enter(JSON.stringify(game), cell, digit));

export const pencilIn = (game: Game): Game => JSON.parse(wasm.pencilIn(JSON.stringify(game)));

export const pictureOf = (game: Game): Picture => JSON.parse(wasm.picture(JSON.stringify(game)));

export const lineOf = (game: Game): string => wasm.line(JSON.stringify(game));

/** Only for short text: anything pasted goes to a worker. */
export const read = (text: string): Reading => JSON.parse(wasm.read(text));
