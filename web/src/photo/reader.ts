// Reads a picture in a worker of its own, which ends with the reading, and so gives its memory back.

import { Unavailable, startExtra } from "../engine/extras.ts";
import type { PhotoReading } from "./photo-worker.ts";
// oxlint-disable-next-line import/default -- Vite makes this export.
import url from "./photo-worker.ts?worker&url";

const LARGEST_MB = 100;

const nextMessage = <T>(worker: Worker, signal?: AbortSignal): Promise<T> =>
  new Promise((resolve, reject) => {
    worker.addEventListener("message", ({ data }) => resolve(data));
    worker.addEventListener("error", reject);
    signal?.addEventListener("abort", reject);
  });

async function spawn(script: Blob): Promise<Worker> {
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address);
  await nextMessage(worker).finally(() => URL.revokeObjectURL(address));
  return worker;
}

/** What it gives after an abort means nothing. */
export async function readPicture(file: File, signal: AbortSignal): Promise<PhotoReading> {
  if (file.size > LARGEST_MB * 1e6) {
    return { error: `the file is larger than the limit of ${LARGEST_MB} MB` };
  }
  let worker: Worker | undefined;
  try {
    worker = await startExtra(url, "the photo reader", spawn);
    signal.throwIfAborted();
    worker.postMessage(file);
    return await nextMessage<PhotoReading>(worker, signal);
  } catch (error) {
    return { error: error instanceof Unavailable ? error.message : "the photo reader failed" };
  } finally {
    worker?.terminate();
  }
}
