// The WebAssembly instance, and the way in and out of it.

import { SudokuError, engineFailure } from "./error.js";
import { type Engine, wrap } from "./wrapper.js";

let source: (() => WebAssembly.Module) | undefined;
let instance: Engine | undefined;

/** The module is asked for at the first call, so importing the package costs little. */
export function useModule(module: () => WebAssembly.Module): void {
  source = module;
  instance = undefined;
}

export function withEngine<Result>(work: (engine: Engine) => Result): Result {
  try {
    return work((instance ??= start()));
  } catch (thrown) {
    if (thrown instanceof SudokuError) throw thrown;
    if (typeof thrown === "string") throw new SudokuError(JSON.parse(thrown));
    // It stopped in the middle of something, as for want of memory. The next call gets a new one.
    instance = undefined;
    throw engineFailure(thrown);
  }
}

function start(): Engine {
  if (!source) throw new SudokuError({ kind: "module", cause: "call init first, and await it" });
  const engine = wrap();
  engine.initSync({ module: source() });
  return engine;
}
