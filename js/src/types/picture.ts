// What a drawing of a board shows.

/** In cells, from the top left corner. */
export type Point = [x: number, y: number];

export interface Picture {
  /** The width of the board, and of a pencil mark. */
  side: number;
  mark_size: number;
  lines: Line[];
  /** The cells, in reading order. */
  squares: Square[];
  decorations: Decoration[];
  /** If the puzzle is not classic: how each digit is written, and the rules that are not drawn. */
  symbols?: string[];
  rules?: string[];
}

export interface Line {
  kind: "cell" | "region" | "frame";
  from: Point;
  to: Point;
}

export interface Square {
  digit: number | null;
  given: boolean;
  highlights: Highlight[];
  /** `at` is a mark's middle, within its cell. */
  marks: { digit: number; highlight: Highlight | null; at: Point }[];
}

export type Highlight =
  "notice" | "wrong" | "area" | "pattern" | "true" | "false" | "removed" | "placed";

/** Later versions may add kinds. */
export type Decoration = Link | Cage;

/** An arrow of a chain. A strong link makes its end true, and a weak one makes it false. */
export interface Link {
  kind: "link";
  from: Point;
  to: Point;
  strong: boolean;
}

export interface Cage {
  kind: "cage";
  sum: number;
  /** The corner at which the sum stands. */
  at: Point;
  outline: [Point, Point][];
}
