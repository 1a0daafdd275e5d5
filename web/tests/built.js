// The files of the built page.

import { readFileSync } from "node:fs";

export const built = (name) => readFileSync(new URL(`../dist/${name}`, import.meta.url), "utf8");

/** One of the lists that the build gives the service worker. */
export const listed = (name) =>
  JSON.parse(new RegExp(`^const ${name} = (.*);$`, "m").exec(built("service-worker.js"))[1]);

/** The service worker, and the files that it copies. */
export const firstVisit = () => [
  "service-worker.js",
  ...listed("FILES").map((name) => (name === "./" ? "index.html" : name)),
];
