// `ninefold`: everything but reading photos, ready to use. The module is embedded, as no way of finding
// a file works in Node, in browsers and under every bundler.

import base64 from "./embedded.js";
import { useModule } from "./engine.js";

export * from "./api.js";

let module: WebAssembly.Module | undefined;
useModule(() => (module ??= new WebAssembly.Module(decode(base64))));

function decode(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index += 1) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
