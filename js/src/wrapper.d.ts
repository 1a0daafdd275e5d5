// The exports of crates/wasm. The build writes their wrapper.

export interface Series {
  advance(parts: number): string;
  free(): void;
}

export interface Engine {
  initSync(source: { module: WebAssembly.Module }): void;
  run(job: string, text: string, options: string): string;
  Series: new (job: string, text: string, options: string) => Series;
  solveLines(lines: string): string;
  mayHoldRule(name: string): boolean;
}

export function wrap(): Engine;
