// The engine's calls that may take long. The first message is the compiled module, and each later
// one is a question, which gets one answer.

import * as wasm from "#wasm/ninefold_wasm.js";
import type * as json from "./types.ts";

let path: wasm.Path;
let search: wasm.Backtracking;

const calls = {
  read: (text: string): json.Reading => JSON.parse(wasm.read(text)),
  generate: (level: string, seed: number): json.Game => JSON.parse(wasm.generate(level, seed)),
  verdict: (game: json.Game): json.Verdict => JSON.parse(wasm.verdict(JSON.stringify(game))),
  mistakes: (game: json.Game): json.Mistakes => JSON.parse(wasm.mistakes(JSON.stringify(game))),
  hint: (game: json.Game): json.Hint => JSON.parse(wasm.hint(JSON.stringify(game))),

  startPath(game: json.Game): json.Step | json.PathEnd {
    path = new wasm.Path(JSON.stringify(game));
    return calls.advancePath();
  },
  advancePath: (): json.Step | json.PathEnd => JSON.parse(path.advance()),

  startSearch(game: json.Game): json.SearchFrame {
    search = new wasm.Backtracking(JSON.stringify(game));
    return calls.advanceSearch(0);
  },
  advanceSearch: (events: number): json.SearchFrame => JSON.parse(search.advance(events)),
};

export type Calls = typeof calls;
export type Question = { call: keyof Calls; args: unknown[] };
export type Answer = { value: unknown } | { error: string };

function answer({ call, args }: Question): Answer {
  try {
    return { value: Reflect.apply(calls[call], undefined, args) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Question>) => {
  if ("call" in data) postMessage(answer(data));
  else wasm.initSync({ module: data });
});
