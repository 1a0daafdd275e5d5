// What both entry points export.

export { solveMany } from "./batch.js";
export { SudokuError } from "./error.js";
export { indexOfCell } from "./grids.js";
export * from "./jobs.js";
export * from "./play.js";
export type * from "./types/options.js";
export type * from "./types/picture.js";
export type * from "./types/puzzle.js";
export type * from "./types/results.js";
export type * from "./types/steps.js";
