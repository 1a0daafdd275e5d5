// Pictures of puzzles, drawn by the browser.

/**
 * A screenshot of a game, as a file for Playwright. A mirrored one is a JPEG whose EXIF data says
 * to mirror it back, which the reader would not do by itself.
 */
export async function pictureOf(page, { givens, entries = "", isMirrored, side = 600 }) {
  const mimeType = isMirrored ? "image/jpeg" : "image/png";
  const url = await page.evaluate(draw, { givens, entries, isMirrored, side, mimeType });
  const bytes = Buffer.from(url.split(",")[1], "base64");
  const exif = "ffe10022457869660000 4d4d002a00000008 0001 011200030000000100020000 00000000";
  const parts = [
    bytes.subarray(0, 2),
    Buffer.from(exif.replaceAll(" ", ""), "hex"),
    bytes.subarray(2),
  ];
  return { name: "picture", mimeType, buffer: isMirrored ? Buffer.concat(parts) : bytes };
}

/** This runs in the page. */
function draw({ givens, entries, isMirrored, side, mimeType }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = canvas.getContext("2d");
  const scale = side / 600;
  pen.setTransform(isMirrored ? -scale : scale, 0, 0, scale, isMirrored ? side : 0, 0);
  pen.fillStyle = "white";
  pen.fillRect(0, 0, 600, 600);
  pen.fillStyle = "black";
  for (let line = 0; line < (givens ? 10 : 0); line += 1) {
    const [at, width] = [29 + 60 * line, line % 3 ? 1 : 3];
    pen.fillRect(at, 29, width, 543);
    pen.fillRect(29, at, 543, width);
  }
  Object.assign(pen, { font: "500 40px Inter", textAlign: "center" });
  [...givens].forEach((given, cell) => {
    const [x, y] = [60 + 60 * (cell % 9), 60 + 60 * Math.floor(cell / 9)];
    pen.fillStyle = given === "." ? "#1560d8" : "black";
    pen.fillText((given === "." ? (entries[cell] ?? "") : given).replace(".", ""), x, y + 15);
  });
  return canvas.toDataURL(mimeType);
}

/** Drops or pastes a file. */
export const hand = (page, how, { name, mimeType, buffer }) =>
  page.evaluate(
    ([event, fileName, type, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      data.items.add(new File([bytes], fileName, { type }));
      document.dispatchEvent(
        event === "drop"
          ? new DragEvent(event, { dataTransfer: data })
          : new ClipboardEvent(event, { clipboardData: data }),
      );
    },
    [how, name, mimeType, buffer.toString("base64")],
  );
