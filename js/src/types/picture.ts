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
  /** Only a puzzle that is not classic has the rest. This is how each digit is written. */
  symbols?: string[];
  /** Its cages, lines, dots and outside clues, in greys, to draw before and after `lines`. */
  under?: Figure[];
  over?: Figure[];
  /** The room that the figures need around the board. */
  margins?: [left: number, top: number, right: number, bottom: number];
  /** Its rules in sentences, with what each kind of figure means. */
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
export type Decoration = Link;

/** An arrow of a chain. A strong link makes its end true, and a weak one makes it false. */
export interface Link {
  kind: "link";
  from: Point;
  to: Point;
  strong: boolean;
}

export type Figure = Path | Label;

/** The attributes of an SVG `path`. */
export interface Path {
  d: string;
  fill: string;
  stroke?: string;
  "stroke-width"?: string;
  "stroke-linejoin"?: string;
  "stroke-linecap"?: string;
  "stroke-dasharray"?: string;
}

export interface Label {
  text: string;
  /** Its middle. */
  at: Point;
  size: number;
  fill: string;
}
