// `ninefold`: everything but reading photos, ready to use. The module is embedded, as no way of finding
// a file works in Node, in browsers and under every bundler.

import { decode } from "./base64.js";
import base64 from "./embedded.js";
import { useModule } from "./engine.js";

export * from "./api.js";

let module: WebAssembly.Module | undefined;
useModule(() => (module ??= new WebAssembly.Module(decode(base64))));
