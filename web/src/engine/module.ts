// Fetches and compiles the engine once, for the page and all its workers.

import url from "ninefold/classic.wasm?url";
import { init, instructionSet } from "ninefold/core";

export async function loadEngine(): Promise<WebAssembly.Module> {
  const module = await init(url);
  document.documentElement.dataset.instructionSet = instructionSet();
  return module;
}
