// What a drawing of a board shows. Lengths are in cells.

/** In cells, from the top left corner. */
export type Point = [x: number, y: number];

export interface Picture {
  /** The cells a side, which is the width of the board. */
  size: number;
  /** The width of a pencil mark. */
  mark_size: number;
  /** Together they cover every edge of every cell once. */
  lines: GridLine[];
  /** The cells, in reading order. */
  squares: Square[];
  /** What is drawn across cells, to show a step. */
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

/** A straight line along the edges of cells. */
export interface GridLine {
  /** It divides cells of one box or jigsaw piece, or two of those, or goes around the board. */
  kind: "cell" | "region" | "frame";
  from: Point;
  to: Point;
}

/** What is drawn in one cell. */
export interface Square {
  /** A given or an entry, from 1. `symbols` says how it is written. */
  digit: number | null;
  given: boolean;
  /** Later ones are drawn over earlier ones. */
  highlights: Highlight[];
  /** The pencil marks of a cell with no digit. `at` is a mark's middle, within its cell. */
  marks: { digit: number; highlight: Highlight | null; at: Point }[];
}

/**
 * Why a cell or a pencil mark stands out. Later versions may add more.
 *
 * - `notice`, `wrong`: a cell that is worth a look, or at fault.
 * - `area`: a cell of the houses in which a step reasons.
 * - `pattern`: a cell or a mark on which a step rests.
 * - `true`, `false`: what a chain makes of a mark.
 * - `removed`, `placed`: what a step does.
 */
export type Highlight =
  "notice" | "wrong" | "area" | "pattern" | "true" | "false" | "removed" | "placed";

/** Later versions may add kinds. */
export type Decoration = LinkDecoration;

/** An arrow of a chain. A strong link makes its end true, and a weak one makes it false. */
export interface LinkDecoration {
  kind: "link";
  from: Point;
  to: Point;
  strong: boolean;
}

/** A part of the drawing of a rule. */
export type Figure = PathFigure | LabelFigure;

/** The attributes of an SVG `path`. */
export interface PathFigure {
  d: string;
  fill: string;
  stroke?: string;
  "stroke-width"?: string;
  "stroke-linejoin"?: string;
  "stroke-linecap"?: string;
  "stroke-dasharray"?: string;
}

/** A short text, such as a cage's sum. */
export interface LabelFigure {
  text: string;
  /** Its middle. */
  at: Point;
  /** The size of its font. */
  size: number;
  fill: string;
}
