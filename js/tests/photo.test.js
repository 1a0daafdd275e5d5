// `ninefold/photo` reads a picture that Chromium draws, there and in Node.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PUZZLE, SOLUTION, installed, ninefold, tool } from "./support.js";

const { readPhoto } = installed("ninefold/photo");
const dist = dirname(installed.resolve("ninefold/photo"));

const browser = await tool("@playwright/test").chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

const page = await browser.newPage();
const downloads = [];
await page.route("**", (route) => {
  const name = new URL(route.request().url()).pathname.slice(1);
  if (name === "font") {
    const font = new URL("../../crates/formats/fonts/Arimo-Regular.ttf", import.meta.url);
    return route.fulfill({ body: readFileSync(font) });
  }
  if (!name.endsWith(".js")) return route.fulfill({ contentType: "text/html", body: "" });
  downloads.push(name);
  return route.fulfill({ path: join(dist, name) });
});
await page.goto("http://127.0.0.1/");

/** Draws a grid on nothing, so that its paper is transparent. The page keeps it as `pixels`. */
async function draw(puzzle) {
  const bytes = await page.evaluate(async (cells) => {
    document.fonts.add(await new FontFace("Digits", "url(font)").load());
    const pen = new OffscreenCanvas(330, 340).getContext("2d");
    for (let line = 0; line <= 9; line += 1) {
      const half = line % 3 ? 0 : 1;
      pen.fillRect(20 + 32 * line - half, 20, 2 * half + 1, 288);
      pen.fillRect(20, 20 + 32 * line - half, 288, 2 * half + 1);
    }
    Object.assign(pen, { font: "24px Digits", textAlign: "center" });
    for (const { 0: digit, index } of cells.matchAll(/\d/g)) {
      pen.fillText(digit, 36 + 32 * (index % 9), 45 + 32 * Math.floor(index / 9));
    }
    window.pixels = pen.getImageData(0, 0, 330, 340);
    return window.pixels.data;
  }, puzzle);
  return { width: 330, height: 340, data: bytes };
}

test("a reading is a position", async () => {
  const photo = await readPhoto(await draw(PUZZLE));
  const { confidence, corners, grids, ...cells } = photo;
  assert.equal(grids, 1);
  assert.deepEqual(cells, { puzzle: PUZZLE, entries: ".".repeat(81), doubtful: [], corrected: [] });
  assert.equal(confidence.filter((it) => it > 0.5 && it <= 1).length, 81);
  assert.ok(Math.hypot(corners[1][0] - 308, corners[1][1] - 20) < 5);
  assert.equal(ninefold.solve(photo).solution, SOLUTION);
  assert.deepEqual(ninefold.hint(photo), ninefold.hint(PUZZLE));
});

test("a grid with no single solution has doubtful cells", async () => {
  const { doubtful } = await readPhoto(await draw(PUZZLE.slice(0, 54)));
  assert.match(doubtful[0], /^r\dc\d$/);
});

test("a browser downloads it only on request, and it is under 200 KiB", async (context) => {
  await draw(PUZZLE);
  await page.evaluate(async () => void (await import("/index.js")));
  const isPhoto = (name) => name.startsWith("photo");
  assert.deepEqual(downloads.splice(0).filter(isPhoto), []);

  const photo = await page.evaluate(async () => (await import("/photo.js")).readPhoto(pixels));
  assert.equal(photo.puzzle, PUZZLE);
  const sizes = downloads.map((name) => gzipSync(readFileSync(join(dist, name))).length / 1024);
  const kib = Math.ceil(sizes.reduce((sum, size) => sum + size));
  context.diagnostic(`${kib} KiB with gzip`);
  assert.ok(kib < 200, `${kib} KiB`);
});

test("what shows no puzzle is named", async () => {
  const data = new Uint8Array(100 * 100).fill(255);
  for (const [pixels, cause] of [
    [{ width: 100, height: 100, data }, /no Sudoku grid was found/],
    [{ width: 100, height: 99, data }, /not width × height pixels/],
    [{ width: 0, height: 0, data }, /not width × height pixels/],
    [{ width: 100.5, height: 100, data }, /expected pixels/],
    [{ width: 100, height: 100, data: new Float32Array(data) }, /expected pixels/],
    [data, /decode a file first/],
    [undefined, /expected pixels/],
  ]) {
    await assert.rejects(readPhoto(pixels), { name: "SudokuError", kind: "invalid", cause });
  }
});
