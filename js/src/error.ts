// The one kind of error that the package throws.

/** A puzzle with no solution, or with several, is a result and not an error. */
export class SudokuError extends Error {
  override readonly name = "SudokuError";
  /**
   * - `invalid`: the input is no puzzle, or none that this function serves.
   * - `option`: an option is unknown, or has a value that cannot be used.
   * - `unfinished`: generating ran out of time or effort.
   * - `module`: the WebAssembly module is missing, lacks this function, or failed.
   */
  readonly kind: "invalid" | "option" | "unfinished" | "module";
  /** The message without the place. */
  override readonly cause: string;
  /** Where the text is at fault, from 1, if the puzzle came as text. */
  readonly line: number | null;
  readonly column: number | null;

  constructor({ kind, cause, line = null, column = null }: Fault) {
    super(line === null ? cause : `line ${line}, column ${column}: ${cause}`);
    this.kind = kind;
    this.cause = cause;
    this.line = line;
    this.column = column;
  }
}

export const engineFailure = (thrown: unknown): SudokuError =>
  new SudokuError({ kind: "module", cause: `the engine failed: ${String(thrown)}` });

interface Fault {
  kind: SudokuError["kind"];
  cause: string;
  line?: number | null;
  column?: number | null;
}
