// A puzzle and options as a caller has them, to the text and JSON that the engine takes.

import { withEngine } from "./engine.js";
import { SudokuError } from "./error.js";
import { isList, spell } from "./grids.js";
import type { Puzzle } from "./types/puzzle.js";
import type { Invalid } from "./types/results.js";
import type { Engine, Series } from "./wrapper.js";

type Members = Record<string, unknown>;

/** Whether a job takes a player's work. If not, that of a position is left behind. */
type Work = "with work" | "without work";

export const runForText = (job: string, puzzle: Puzzle, options: unknown, work: Work): string =>
  ask(puzzle, options, work, (engine, text, json) => engine.run(job, text, json));

export const run = <Result>(job: string, puzzle: Puzzle, options: unknown, work: Work): Result =>
  JSON.parse(runForText(job, puzzle, options, work));

export const startSeries = (job: string, puzzle: Puzzle, options: unknown, work: Work): Series =>
  ask(puzzle, options, work, (engine, text, json) => new engine.Series(job, text, json));

export const advance = <Part>(series: Series, parts: number): Part =>
  JSON.parse(withEngine(() => series.advance(parts)));

export function endSeries(series: Series): void {
  try {
    series.free();
  } catch {
    // The engine failed while it was in use, and that is the error to report.
  }
}

export function membersOf(options: unknown): Members {
  if (options === undefined || options === null) return {};
  if (typeof options === "object" && !isList(options)) return { ...options };
  throw new SudokuError({ kind: "option", cause: "the options must be an object" });
}

function ask<Result>(
  puzzle: unknown,
  options: unknown,
  work: Work,
  call: (engine: Engine, text: string, options: string) => Result,
): Result {
  const [text, json] = request(puzzle, options, work);
  try {
    return withEngine((engine) => call(engine, text, json));
  } catch (error) {
    const isText = typeof (isPosition(puzzle) ? puzzle.puzzle : puzzle) === "string";
    if (isText || !(error instanceof SudokuError)) throw error;
    // Its line and column are in text that the caller never wrote.
    throw new SudokuError({ kind: error.kind, cause: error.cause });
  }
}

function request(puzzle: unknown, given: unknown, work: Work): [text: string, options: string] {
  if (typeof puzzle === "string" && given === undefined) return [puzzle, ""];
  // `puzzles.map(solve)` passes an index.
  const options = typeof given === "number" ? {} : membersOf(given);
  const position = isPosition(puzzle) ? puzzle : undefined;
  let entries = itemsOf(options.entries);
  if (position && work === "with work") {
    entries = [...itemsOf(position.entries), ...entries];
    options.marks ??= position.marks;
  }
  if (entries.length > 0 || "entries" in options) options.entries = entries;
  const { text, size = position && smallSize(text) } = textOf(position ? position.puzzle : puzzle);
  if (size && !options.boxes) options.size ??= size;
  if (position) refuseRules(position, text, options);
  return [text, toJson(options, "option")];
}

export const isPosition = (value: unknown): value is Members =>
  typeof value === "object" && value !== null && "puzzle" in value;

/** The members that could change what the puzzle is, such as `cages` or `type`. */
export const possibleRules = (position: Members): [string, unknown][] =>
  withEngine((engine) => Object.entries(position).filter(([name]) => engine.mayHoldRule(name)));

/** A position's other members are left behind, but the reader must agree that no rule is lost. */
function refuseRules(position: Members, puzzle: string, { size, boxes, rules }: Members): void {
  const members = possibleRules(position);
  if (members.length === 0) return;
  const text = toJson({ puzzle, ...Object.fromEntries(members) }, "invalid");
  const [{ error }] = run<Partial<Invalid>[]>("read", text, { size, boxes, rules }, "without work");
  const advice = "rules" in position ? "; give global rules as an option" : "";
  if (error) throw new SudokuError({ kind: "invalid", cause: error.cause + advice });
}

/** A result holds a grid under 12×12 as its bare cells, which text alone would not be read as. */
function smallSize(text: string): number | undefined {
  if (!/^[\da-k. ]{16,400}$/i.test(text)) return undefined;
  const size = Math.sqrt(text.split(text.includes(" ") ? " " : "").length);
  const isClassic = [text, text.replaceAll(" ", "")].some(({ length }) => length === 81);
  return Number.isInteger(size) && size >= 4 && size < 12 && !isClassic ? size : undefined;
}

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
  const spelled = isList(puzzle) ? spell(puzzle) : undefined;
  if (spelled) return spelled;
  const found = describeMistake(puzzle);
  // What is not plainly a grid goes to the reader, which knows more forms and names any fault.
  if (found === undefined) return { text: toJson(puzzle, "invalid") };
  const cause = `expected a puzzle as text, an array or an object, found ${found}`;
  throw new SudokuError({ kind: "invalid", cause });
}

/** What a value is, if it can hold no puzzle. */
export function describeMistake(value: unknown): string | undefined {
  if (typeof value !== "object" || value === null) return String(value);
  if (value instanceof Promise) return "a promise";
  // Cells are small numbers, and the characters of a file are not.
  const isText = value instanceof Uint8Array && value.filter((it) => it >= 32).length > 15;
  const isFile = isText || value instanceof ArrayBuffer || value instanceof Blob;
  return isFile ? "the bytes of a file; decode them as text first" : undefined;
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
