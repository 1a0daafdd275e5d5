// Decodes a picture and reads its grid. It says when it is ready, and then answers each file.

import { type Photo, readPhoto } from "ninefold/photo";
import { straighten } from "./straighten.ts";

/** `picture` is the grid, straightened. An error is a clause. */
export type PhotoReading = { photo: Photo; picture: ImageData } | { error: string };

/** More pixels do not help the reader, and phones refuse a much larger canvas. */
const MOST_PIXELS = 12_500_000;
const LONGEST_SIDE = 8192;

/** The browser turns the picture as its EXIF data says. */
async function decode(file: File): Promise<ImageData> {
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(
    1,
    Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)),
    LONGEST_SIDE / Math.max(bitmap.width, bitmap.height),
  );
  const [width, height] = [bitmap.width, bitmap.height].map((it) => Math.ceil(it * scale));
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("there is no canvas");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

async function whyUndecoded(file: File): Promise<string> {
  const brand = await file.slice(4, 12).text();
  return /^ftyp(hei|hev|m[is]f1)/.test(brand)
    ? "this browser cannot open HEIC pictures. Save it as JPEG, or take a screenshot of it"
    : "the picture is damaged, too large, or of a kind that this browser cannot open";
}

async function read(file: File): Promise<PhotoReading> {
  try {
    const pixels = await decode(file).catch(() => undefined);
    if (!pixels) return { error: await whyUndecoded(file) };
    const photo = await readPhoto(pixels);
    return { photo, picture: straighten(pixels, photo.corners) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<File>) => postMessage(await read(data)));
postMessage("ready");
