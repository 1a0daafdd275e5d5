// The exports of photo.wasm. The build writes their wrapper.

export function wrap(): {
  initSync(source: { module: WebAssembly.Module }): void;
  read(width: number, height: number, pixels: Uint8ClampedArray | Uint8Array): string;
};
