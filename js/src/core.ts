// `ninefold/core`: the same functions with no module in them, for apps that choose and load their own.

import { useModule } from "./engine.js";
import { SudokuError } from "./error.js";

export * from "./api.js";

/**
 * Loads `ninefold/classic.wasm` or `ninefold/full.wasm`, from its address or its bytes, in place of
 * any module before it. It gives the compiled module, which can be sent to a worker. One that is
 * compiled already is in use as soon as this returns.
 */
export async function init(
  source: string | URL | BufferSource | WebAssembly.Module,
): Promise<WebAssembly.Module> {
  const module =
    source instanceof WebAssembly.Module
      ? source
      : await WebAssembly.compile(await bytesOf(source));
  useModule(() => module);
  return module;
}

async function bytesOf(source: string | URL | BufferSource): Promise<BufferSource> {
  if (typeof source !== "string" && !(source instanceof URL)) return source;
  // Streaming compilation would need a server that knows the type of a .wasm file.
  const response = await fetch(source);
  if (response.ok) return response.arrayBuffer();
  throw new SudokuError({ kind: "module", cause: `${source} gave status ${response.status}` });
}
