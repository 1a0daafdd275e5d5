// A puzzle and options as a caller has them, to the text and JSON that the engine takes.

import { withEngine } from "./engine.js";
import { SudokuError } from "./error.js";
import { isList, spell } from "./grids.js";
import type { Puzzle } from "./types/puzzle.js";
import type { Series } from "./wrapper.js";

type Members = Record<string, unknown>;

/** Whether a job takes a player's work. If not, that of a position is left behind. */
type Work = "with work" | "without work";

export function runForText(job: string, puzzle: Puzzle, options: unknown, work: Work): string {
  const [text, json] = request(puzzle, options, work);
  return withEngine((engine) => engine.run(job, text, json));
}

export const run = <Result>(job: string, puzzle: Puzzle, options: unknown, work: Work): Result =>
  JSON.parse(runForText(job, puzzle, options, work));

export function startSeries(job: string, puzzle: Puzzle, options: unknown, work: Work): Series {
  const [text, json] = request(puzzle, options, work);
  return withEngine((engine) => new engine.Series(job, text, json));
}

export const advance = <Part>(series: Series, parts: number): Part =>
  JSON.parse(withEngine(() => series.advance(parts)));

export function membersOf(options: unknown): Members {
  // `puzzles.map(solve)` passes an index.
  if (options === undefined || options === null || typeof options === "number") return {};
  if (typeof options === "object" && !isList(options)) return { ...options };
  throw new SudokuError({ kind: "option", cause: "the options must be an object" });
}

function request(puzzle: unknown, given: unknown, work: Work): [text: string, options: string] {
  if (typeof puzzle === "string" && given === undefined) return [puzzle, ""];
  const options = membersOf(given);
  let entries = itemsOf(options.entries);
  if (isPosition(puzzle)) {
    if (work === "with work") {
      entries = [...itemsOf(puzzle.entries), ...entries];
      options.marks ??= puzzle.marks;
    }
    // A result holds a small grid as its bare cells, which text alone would not be read as.
    puzzle = isSmallGrid(puzzle.puzzle) ? puzzle.puzzle.split("") : puzzle.puzzle;
  }
  if (entries.length > 0 || "entries" in options) options.entries = entries;
  const { text, size } = textOf(puzzle);
  if (size && options.boxes === undefined) options.size ??= size;
  return [text, toJson(options, "option")];
}

const isPosition = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && "puzzle" in value;

const isSmallGrid = (value: unknown): value is string =>
  typeof value === "string" &&
  value.length !== 81 &&
  /^[\dAB.]{16,121}$/.test(value) &&
  Number.isInteger(Math.sqrt(value.length));

/** Entries are a grid, or a list such as `r1c6=8 r3c6-9`, or an array of such lists. */
function itemsOf(entries: unknown): unknown[] {
  if (entries === undefined || entries === null) return [];
  if (!isList(entries)) return [entries];
  const items = Array.from(entries);
  const areLists = items.every((item) => typeof item === "string" && /^\s*r/i.test(item));
  return areLists ? items : [textOf(items).text];
}

function textOf(puzzle: unknown): { text: string; size?: number } {
  if (typeof puzzle === "string") return { text: puzzle };
  if (typeof puzzle !== "object" || puzzle === null || puzzle instanceof Promise) {
    const found = puzzle instanceof Promise ? "a promise" : String(puzzle);
    const cause = `expected a puzzle as text, an array or an object, found ${found}`;
    throw new SudokuError({ kind: "invalid", cause });
  }
  // What is not plainly a grid goes to the reader, which knows more forms and names any fault.
  return (isList(puzzle) && spell(puzzle)) || { text: toJson(puzzle, "invalid") };
}

function toJson(value: unknown, kind: SudokuError["kind"]): string {
  try {
    return JSON.stringify(value, (_, part: unknown) => {
      // JSON would refuse the first, and silently make null of the second.
      if (typeof part === "bigint" || (typeof part === "number" && !Number.isFinite(part))) {
        return String(part);
      }
      return part instanceof Set || ArrayBuffer.isView(part)
        ? Array.from(part as Set<unknown>)
        : part;
    });
  } catch (error) {
    throw new SudokuError({ kind, cause: `this cannot be written as JSON: ${String(error)}` });
  }
}
