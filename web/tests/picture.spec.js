// The board draws whatever picture it is given. The engine makes only 9×9 ones for the page, so these
// tests run the board by itself, in the page's own markup and styles.

import { readFileSync } from "node:fs";
import { build } from "vite";
import { expect, test } from "./support.js";

const PICTURES = JSON.parse(readFileSync("../crates/formats/tests/pictures.json"));

/** The side of each picture, and the ends of the lines between its regions. */
const EXPECTED = {
  six: [6, "0262 3036 0464"],
  jigsaw: [4, "1112 1314 0111 2131 2123 1232 3031 3233 1323 3343"],
};

async function draw({ page, site }, picture) {
  const lib = { entry: "src/board/view.ts", formats: ["iife"], name: "board" };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, write: false },
  });
  const scene = JSON.stringify({ picture, ink: "entry", editable: "all" });
  const body = `${output[0].code}\nnew board.BoardView(() => {}).draw(${scene});`;
  await page.route("**/*.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  await page.goto(site);
}

for (const [name, [side, borders]] of Object.entries(EXPECTED)) {
  test(`the board takes its size and its borders from the picture: ${name}`, async ({
    app,
    page,
  }) => {
    await draw(app, PICTURES[name]);
    await expect(app.cells).toHaveCount(side * side);
    expect(await app.digits()).toBe("42".padEnd(side * side, "."));
    await expect(app.cells.nth(1)).toHaveAccessibleName("Row 1, column 2: 2, entry, wrong");

    const path = await page.locator("#region-lines").getAttribute("d");
    expect(path.replaceAll(/[ ,]/g, "").split("M").slice(1).join(" ")).toBe(borders);
    const [grid, lines, last, marked, lastMark] = await Promise.all(
      [
        page.locator("#grid"),
        page.locator("#cell-lines"),
        app.cells.last(),
        app.cells.nth(side),
        page.locator("#grid .mark").last(),
      ].map((part) => part.evaluate((element) => element.getBoundingClientRect().toJSON())),
    );
    expect(lines.width).toBeCloseTo(grid.width, 0);
    expect(last.width).toBeCloseTo(grid.width / side, 0);
    expect(last.bottom).toBeCloseTo(grid.bottom, 0);
    expect((lastMark.right - marked.left) / marked.width).toBeCloseTo(0.95);

    await app.cells.first().click();
    await app.press("ArrowDown", "End", "ArrowRight");
    await expect(app.cells.nth(2 * side - 1)).toBeFocused();
  });
}
