// Fetches and compiles the engine once, for the page and all its workers. The classic engine comes
// first, and the full one takes its place when it is needed.

import classicUrl from "ninefold/classic.wasm?url";
import { init } from "ninefold/core";
import fullUrl from "ninefold/full.wasm?url";
import { startExtra } from "./extras.ts";

let module: WebAssembly.Module;
let isFull = false;
let loading: Promise<string | undefined> | undefined;

export const currentEngine = (): WebAssembly.Module => module;

export const hasFullEngine = (): boolean => isFull;

export async function loadEngine(): Promise<void> {
  module = await init(classicUrl);
}

/** Gives the reason if it fails, as a clause. The next call then tries again. */
export const loadFullEngine = (): Promise<string | undefined> =>
  (loading ??= startExtra(fullUrl, "the engine for other sizes, rules and candidates", start).then(
    () => undefined,
    (error: Error) => {
      loading = undefined;
      return error.message;
    },
  ));

async function start(file: Blob): Promise<WebAssembly.Module> {
  module = await init(await file.arrayBuffer());
  isFull = true;
  return module;
}
