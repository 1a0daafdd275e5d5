// Fails if the built page, compressed as a server would compress it, is over its budget.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET_KIB = 600;

const kib = readdirSync("dist", { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length / 1024)
  .reduce((sum, size) => sum + size);

console.log(`web/dist is ${Math.ceil(kib)} KiB with gzip; the budget is ${BUDGET_KIB} KiB.`);
if (kib > BUDGET_KIB) process.exitCode = 1;
