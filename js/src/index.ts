// `ninefold`: everything but reading photos, ready to use.

import { compile } from "./base64.js";
import base64 from "./embedded.js";
import { useModule } from "./engine.js";

export * from "./api.js";

let module: WebAssembly.Module | undefined;
useModule(() => (module ??= compile(base64)));
