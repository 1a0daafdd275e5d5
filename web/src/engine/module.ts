// Fetches and compiles the engine once, for the page and all its workers.

import * as wasm from "#wasm/ninefold_wasm.js";
import url from "#wasm/ninefold_wasm_bg.wasm?url";

export async function loadEngine(): Promise<WebAssembly.Module> {
  // Streaming compilation would need a server that knows the type of a .wasm file.
  const response = await fetch(url);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await wasm.default({ module_or_path: module });
  document.documentElement.dataset.instructionSet = wasm.instructionSet();
  return module;
}
