// Fails if the built page, compressed as a server would compress it, is over its budget.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET_KIB = 600;

const kib = readdirSync("dist", { recursive: true, withFileTypes: true })
  // No browser loads the font's licence.
  .filter((entry) => entry.isFile() && entry.name !== "inter-LICENSE.txt")
  .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length / 1024)
  .reduce((sum, size) => sum + size);

console.log(`The first load is ${Math.ceil(kib)} KiB with gzip; the budget is ${BUDGET_KIB} KiB.`);
if (kib > BUDGET_KIB) process.exitCode = 1;
