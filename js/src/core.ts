// `ninefold/core`: the same functions with no module in them, for apps that choose and load their own.

import { useModule } from "./engine.js";
import { SudokuError } from "./error.js";

export * from "./api.js";

/**
 * Loads `ninefold/classic.wasm` or `ninefold/full.wasm`, from its address or its bytes, in place of
 * any module before it. It gives the compiled module, which can be sent to a worker. One that is
 * compiled already is in use as soon as this returns. Node.js cannot fetch a file, so give it bytes.
 */
export async function init(
  source: string | URL | BufferSource | WebAssembly.Module,
): Promise<WebAssembly.Module> {
  const module = source instanceof WebAssembly.Module ? source : await compile(source);
  useModule(() => module);
  return module;
}

async function compile(source: string | URL | BufferSource): Promise<WebAssembly.Module> {
  const isAddress = typeof source === "string" || source instanceof URL;
  try {
    return await WebAssembly.compile(isAddress ? await download(source) : source);
  } catch (error) {
    const cause = `cannot load ${isAddress ? source : "the module"}: ${String(error)}`;
    throw new SudokuError({ kind: "module", cause });
  }
}

// Streaming compilation would need a server that knows the type of a .wasm file.
async function download(address: string | URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.arrayBuffer();
}
