// Photos and screenshots.

import { AxeBuilder } from "@axe-core/playwright";
import { hand, pictureOf } from "./pictures.js";
import { CHAIN, CLASSIC, TWO_WAYS, withCell } from "./puzzles.js";
import { PHONE, expect, test } from "./support.js";

const ENTRIES = withCell(withCell(".".repeat(81), "r1c3", 4), "r5c5", 5);
const PLAYED = withCell(withCell(CLASSIC, "r1c3", 4), "r5c5", 5);

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

  test("a picture is confirmed and mended, and opens with its entries", async ({ app, page }) => {
    await app.open(CHAIN, "Play");
    await app.write("r1c1", "1");
    // Its r2c1 clashes.
    const givens = withCell(CLASSIC, "r2c1", 9);
    const picture = await pictureOf(page, { givens, entries: ENTRIES });
    await app.tab("Enter").tap();
    await app.button("Photo").tap();
    const chooser = page.waitForEvent("filechooser");
    await app.button("Take a photo").press("Enter");
    expect(await (await chooser).element().getAttribute("capture")).toBe("environment");
    await (await chooser).setFiles(picture);

    const dialog = page.getByRole("dialog");
    const press = (name) => dialog.getByRole("button", { name, exact: true }).press("Enter");
    const cell = (row, column) => dialog.getByLabel(`Row ${row}, column ${column}:`);
    await expect(cell(2, 1)).toHaveAccessibleName(/unsure/);
    for (const part of [
      dialog.getByRole("img"),
      dialog.getByRole("grid"),
      app.button("Open puzzle"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    // The picture's thick lines lie where the grid has them.
    const shade = (x, y) =>
      dialog.getByRole("img").evaluate(
        (it, at) => it.getContext("2d").getImageData(...at.map((n) => n * it.width), 1, 1).data[0],
        [x, y].map((n) => 0.025 + (0.95 * n) / 9),
      );
    expect([await shade(3.01, 0.5), await shade(3.2, 0.5)]).toEqual([0, 0xff]);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);

    await cell(2, 1).tap();
    await expect(page.locator("#photo-cell")).toContainText("Is r2c1");
    for (const name of ["7", "My entry"]) await press(name);
    await expect(cell(2, 1)).toHaveAccessibleName(/7, entry/);
    for (const name of ["6", "Given", "That’s right"]) await press(name);
    await expect(cell(2, 1)).toHaveAccessibleName(/6, given$/);
    for (let left = await dialog.getByLabel("unsure").count(); left > 0; left -= 1) {
      await press("That’s right");
    }
    await expect(page.locator("#photo-left")).toHaveText("No cell is in doubt");
    await press("Open puzzle");
    await app.expectDigits(PLAYED);
    await app.expectSaying("entry", ["r1c3", "r5c5"]);
    await page.goBack();
    await app.tab("Play").press("Enter");
    await app.expectDigits(withCell(CHAIN, "r1c1", 1));
  });
});

test("a picture can be dropped or pasted, however it is turned or large", async ({ app, page }) => {
  await app.open();
  for (const [how, options] of [
    ["drop", { givens: CLASSIC, isMirrored: true, side: 4000 }],
    ["paste", { givens: TWO_WAYS }],
  ]) {
    await hand(page, how, await pictureOf(page, options));
    await expect(app.button("Open puzzle")).toBeVisible();
    await expect(page.locator("#photo-note")).toHaveText(how === "paste" ? /^Every digit/ : "");
    await app.click("Open puzzle");
    await app.expectDigits(options.givens);
  }
});

test("a picture that cannot be read says why, and leaves the game alone", async ({ app, page }) => {
  await app.open(CLASSIC);
  const blank = await pictureOf(page, { givens: "" });
  const heic = {
    name: "IMG.HEIC",
    mimeType: "",
    buffer: Buffer.from("\0\0\0\x18ftypheic\0\0\0\0"),
  };
  for (const [file, cause] of [
    [blank, "No Sudoku grid was found in the picture."],
    [{ ...blank, buffer: blank.buffer.subarray(0, 20) }, "The picture is damaged"],
    [heic, "cannot open HEIC pictures"],
  ]) {
    await hand(page, "drop", file);
    await expect(page.locator("#photo-note")).toContainText(cause);
  }
  await app.press("Escape");
  await app.expectDigits(CLASSIC);
});
