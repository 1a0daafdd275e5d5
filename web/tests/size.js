// Fails if what a first visit fetches, compressed as a server would compress it, is over its budget.
// offline.spec.js shows that a browser fetches these files and no others.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { firstVisit } from "./built.js";

const BUDGET_KIB = 600;

const kib = firstVisit()
  .map((name) => gzipSync(readFileSync(`dist/${name}`)).length / 1024)
  .reduce((sum, size) => sum + size);

console.log(`The first load is ${Math.ceil(kib)} KiB with gzip; the budget is ${BUDGET_KIB} KiB.`);
if (kib > BUDGET_KIB) process.exitCode = 1;
