// `ninefold/photo`: a puzzle from the pixels of a photo or a screenshot. It has a module of its own, so
// that an app downloads it only when there is a picture to read.

import { decode } from "./base64.js";
import { SudokuError, engineFailure } from "./error.js";
import base64 from "./photo-embedded.js";
import { wrap } from "./photo-wrapper.js";
import type { Cell } from "./types/puzzle.js";

/** A canvas's `ImageData`, or the like. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Rows from the top, in grey, grey with alpha, RGB or RGBA, as the length tells. */
  readonly data: Uint8ClampedArray | Uint8Array;
}

/** What a picture shows. It is a position, so `hint` and the others take it as it is. */
export interface Photo {
  /** The printed digits. */
  puzzle: string;
  /** The written digits, which are never corrected. */
  entries: string;
  /** The cells that were corrected or are unsure. Ask the user to check them. */
  doubtful: Cell[];
  /** Those of them that were changed so that the puzzle has exactly one solution. */
  corrected: Cell[];
  /** How much each of the 81 cells looks like what was read there, from 0 to 1. */
  confidence: number[];
  /** The grid's four corners in pixels, clockwise from that of r1c1. */
  corners: [x: number, y: number][];
  /** How many grids of about this size the picture has. If several, ask the user to crop it. */
  grids: number;
}

let module: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const packed = new Blob([decode(base64)]);
  const bytes = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

/** Reads the largest 9×9 grid in a picture, whichever way up it is. It rejects if there is none. */
export async function readPhoto(pixels: Pixels): Promise<Photo> {
  if (!arePixels(pixels)) {
    const cause = "expected pixels as { width, height, data }; decode a file first";
    throw new SudokuError({ kind: "invalid", cause });
  }
  try {
    // An instance never gives memory back, so each picture has its own.
    const reader = wrap();
    reader.initSync({ module: await (module ??= compile()) });
    return JSON.parse(reader.read(pixels.width, pixels.height, pixels.data));
  } catch (thrown) {
    if (typeof thrown === "string") throw new SudokuError({ kind: "invalid", cause: thrown });
    throw engineFailure(thrown);
  }
}

function arePixels(value: Pixels | undefined): boolean {
  const { width, height, data } = value ?? {};
  const isLength = (it: unknown) => typeof it === "number" && it === it >>> 0;
  // Not `instanceof`, as the pixels may come from another frame.
  const isBytes = ArrayBuffer.isView(data) && data.BYTES_PER_ELEMENT === 1;
  return isLength(width) && isLength(height) && isBytes;
}
