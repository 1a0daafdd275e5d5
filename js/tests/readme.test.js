// The README's examples print what it says, wherever it says that the package runs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { PROJECT, PUZZLE, SOLUTION, installed, tool, typeErrors, writeFolder } from "./support.js";

const readme = readFileSync(join(PROJECT, "node_modules/ninefold/README.md"), "utf8");
const all = [...readme.matchAll(/```js\n(.*?)```\s*```text\n(.*?)```/gs)].map(
  ([, code, output], index) => ({ name: `example${index}`, code, output }),
);
const withoutVite = all.filter(({ code }) => !code.includes("?url"));

const filesOf = (examples, extension) =>
  Object.fromEntries(examples.map(({ name, code }) => [name + extension, code]));
const importsOf = (examples) =>
  examples.map(({ name }) => `await import("./${name}.js");`).join("\n");
const outputOf = (examples) => examples.map(({ output }) => output).join("");

test("every example has its output", () => {
  assert.equal(all.length, readme.split("```js\n").length - 1);
  assert.ok(withoutVite.length > 0);
});

test("in Node", () => {
  const files = { ...filesOf(withoutVite, ".js"), "main.js": importsOf(withoutVite) };
  const main = join(writeFolder("node", files), "main.js");
  assert.equal(execFileSync("node", [main], { encoding: "utf8" }), outputOf(withoutVite));
});

test("in Node with require", () => {
  assert.equal(installed("ninefold").solve(PUZZLE).solution, SOLUTION);
});

test("as strict TypeScript, for Node and for a bundler", () => {
  const forNode = {
    ...filesOf(withoutVite, ".ts"),
    "console.d.ts": "declare const console: { log(...values: unknown[]): void };",
  };
  assert.equal(typeErrors("ts-node", forNode, { module: "nodenext", lib: ["es2022"] }), "");
  const forVite = {
    ...filesOf(all, ".ts"),
    "url.d.ts": 'declare module "*?url" { const url: string; export default url; }',
  };
  assert.equal(typeErrors("ts-vite", forVite, { module: "preserve", target: "es2022" }), "");
});

test("a library can export results without naming their types", () => {
  const main = `
    import * as it from "ninefold";
    const p = new Uint8Array(81), timed = { timeout: 1, view: true } as const;
    export const results = [it.solve(p), it.solveMany([p]), it.count(p, { timeout: 1 })] as const;
    export const reports = [it.check(p, timed), it.hint(p, timed), it.explain(p), it.read("")] as const;
    export const others = [it.steps(p), it.rate(p), it.trace(p).advance(), it.generate()] as const;
    export const indexes: number[] = it.clashes(p).map(it.indexOfCell);`;
  const options = { module: "nodenext", declaration: true };
  assert.equal(typeErrors("ts-library", { "main.ts": main }, options), "");
});

const browser = await tool("@playwright/test").chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

/** A page that runs the examples, and then solves a puzzle in a worker. */
function site(examples, head, workersImport) {
  const main = `
    let output = "";
    console.log = (...values) => (output += values.map(String).join(" ") + "\\n");
    ${importsOf(examples)}
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => (window.output = output + data);
    worker.onerror = ({ message }) => reportError(new Error("in the worker: " + message));`;
  return {
    ...filesOf(examples, ".js"),
    "index.html": `<!doctype html>${head}<script type="module" src="./main.js"></script>`,
    "main.js": main,
    "worker.js": `import { solve } from "${workersImport}"; postMessage(solve("${PUZZLE}").solution);`,
  };
}

async function expectOutput(server, examples, path = "/") {
  const page = await browser.newPage();
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  await page.goto(`http://127.0.0.1:${server.address().port}${path}`);
  const finish = page.waitForFunction(() => window.output, null, { timeout: 120_000 });
  const output = await Promise.race([finish, failure]);
  assert.equal(await output.jsonValue(), outputOf(examples) + SOLUTION);
  await page.close();
}

const LOCAL = { host: "127.0.0.1", port: 0 };
const viteProject = () => ({
  root: writeFolder(".", site(all, "", "ninefold")),
  configFile: false,
  logLevel: "error",
});

test("in Vite's development server", async (context) => {
  const server = await tool("vite").createServer({ ...viteProject(), server: LOCAL });
  context.after(() => server.close());
  await server.listen();
  await expectOutput(server.httpServer, all);
});

test("in Vite's build", async (context) => {
  await tool("vite").build(viteProject());
  const server = await tool("vite").preview({ ...viteProject(), preview: LOCAL });
  context.after(() => server.close());
  await expectOutput(server.httpServer, all);
});

test("in a browser with no bundler", async (context) => {
  const ninefold = "/node_modules/ninefold/dist/index.js";
  const imports = { ninefold, "ninefold/photo": "/node_modules/ninefold/dist/photo.js" };
  const map = `<script type="importmap">${JSON.stringify({ imports })}</script>`;
  writeFolder("bare", site(withoutVite, map, ninefold));
  const server = createServer(({ url }, response) => {
    if (url === "/favicon.ico") return response.end();
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    return response.end(readFileSync(join(PROJECT, url)));
  });
  context.after(() => server.close());
  await new Promise((resolve) => server.listen(LOCAL, resolve));
  await expectOutput(server, withoutVite, "/bare/index.html");
});
