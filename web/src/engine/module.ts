// Fetches and compiles the engine once, for the page and all its workers.

import url from "ninefold/classic.wasm?url";
import { init } from "ninefold/core";

export const loadEngine = (): Promise<WebAssembly.Module> => init(url);
