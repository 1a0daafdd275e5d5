// Modules are embedded as text, since no way of finding a file works in Node, in browsers and under
// every bundler.

export function compile(base64: string): WebAssembly.Module {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index += 1) bytes[index] = binary.charCodeAt(index);
  return new WebAssembly.Module(bytes);
}
