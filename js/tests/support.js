// What the tests share. test.sh has installed the packed package in the folder PROJECT.

import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

export const { PROJECT } = process.env;

export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const installed = createRequire(join(PROJECT, "package.json"));
export const ninefold = await import(pathToFileURL(installed.resolve("ninefold")));

/** Loads one of the page's tools. */
export const tool = createRequire(new URL("../../web/package.json", import.meta.url));

export const fromCheckout = (path) =>
  readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Writes files into a folder of the project, and gives its path. */
export function writeFolder(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(PROJECT, name, path)), { recursive: true });
    writeFileSync(join(PROJECT, name, path), text);
  }
  return join(PROJECT, name);
}

/** What `tsc --strict` has against these files. */
export function typeErrors(name, files, compilerOptions) {
  const config = { compilerOptions: { strict: true, noEmit: true, types: [], ...compilerOptions } };
  const folder = writeFolder(name, { ...files, "tsconfig.json": JSON.stringify(config) });
  const { status, stdout, error } = spawnSync("tsc", ["--project", folder], { encoding: "utf8" });
  return status === 0 ? "" : stdout || `tsc did not run: ${error}`;
}
