// The engine's calls that never search. They run on the page's own thread, so that a digit and its
// clashes appear in the same frame as the key press.

import * as ninefold from "ninefold/core";
import { BLANK, boardOf, nameOf } from "../game/game.ts";
import { cellsOf, positionOf } from "./convert.ts";
import type { Cell, Game, Grid } from "./types.ts";

export const clashes = (grid: Grid): Cell[] => cellsOf(ninefold.clashes(grid));

export const isSolved = (game: Game): boolean =>
  !boardOf(game).includes(BLANK) && clashes(boardOf(game)).length === 0;

export const peers = (cell: Cell): Cell[] => cellsOf(ninefold.peers(nameOf(cell)));

export const pictureOf = (game: Game): ninefold.Picture => ninefold.picture(positionOf(game));
