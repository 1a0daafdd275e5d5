// Programs written against each release still compile, and find what they import.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { fromCheckout, installed, typeErrors } from "./support.js";

const callers = readdirSync(new URL("../../releases", import.meta.url), { recursive: true })
  .filter((path) => path.endsWith("caller.ts"))
  .map((path) => [path, fromCheckout(`releases/${path}`)]);

test("each release's caller passes strict TypeScript", () => {
  assert.ok(callers.length > 0);
  assert.equal(typeErrors("ts-releases", Object.fromEntries(callers), { module: "nodenext" }), "");
});

test("the modules keep their paths", () => {
  for (const name of ["classic.wasm", "full.wasm"]) {
    assert.ok(installed.resolve(`ninefold/${name}`).endsWith(".wasm"));
  }
});
