// A worker for one line of work, in which only the newest question matters.
//
// Asking cancels the question before, whose promise then rejects with `Cancelled`, so a stale answer
// cannot reach the page. A worker that is still busy with a cancelled question after a short grace
// is ended, and the next question gets a new one.

import { currentEngine } from "./module.ts";
// oxlint-disable-next-line import/default -- Vite makes this export.
import EngineWorker from "./worker.ts?worker&inline";
import type { Answer, Calls, Question } from "./worker.ts";

/** Most answers come within this time, and waiting for them is cheaper than a new worker. */
const GRACE_MS = 250;

/** The page says nothing of a question that is answered sooner, to avoid a flicker. */
export const SLOW_MS = 200;

/** Nobody needs to catch this: it ends the work that awaited the answer, and main.ts ignores it. */
export class Cancelled extends Error {}

interface Request {
  question: Question;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

export class Channel {
  #worker?: Worker;
  /** The engine that the worker has. */
  #module?: WebAssembly.Module;
  /** The request that the worker has. */
  #running?: Request;
  /** The request that somebody waits for: the running one, or the next. */
  #wanted?: Request;
  #grace?: number;

  ask<Call extends keyof Calls>(
    call: Call,
    ...args: Parameters<Calls[Call]>
  ): Promise<ReturnType<Calls[Call]>> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#wanted = { question: { call, args }, resolve, reject };
      if (!this.#running) this.#startNext();
    });
  }

  cancel(): void {
    this.#wanted?.reject(new Cancelled("cancelled"));
    this.#wanted = undefined;
    if (this.#running) {
      this.#grace ??= window.setTimeout(() => this.#finish({ error: "cancelled" }), GRACE_MS);
    }
  }

  #startNext(): void {
    this.#running = this.#wanted;
    if (!this.#running) return;
    this.#worker ??= this.#spawn();
    if (this.#module !== currentEngine()) this.#worker.postMessage(currentEngine());
    this.#module = currentEngine();
    this.#worker.postMessage(this.#running.question);
  }

  #spawn(): Worker {
    const worker = new EngineWorker();
    const finish = (answer: Answer): void => {
      if (worker === this.#worker) this.#finish(answer);
    };
    worker.addEventListener("message", (event: MessageEvent<Answer>) => finish(event.data));
    worker.addEventListener("error", (event) => finish({ error: event.message }));
    this.#module = undefined;
    return worker;
  }

  #finish(answer: Answer): void {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    if ("error" in answer) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    if (this.#running === this.#wanted) {
      if ("error" in answer) this.#wanted?.reject(new Error(answer.error));
      else this.#wanted?.resolve(answer.value);
      this.#wanted = undefined;
    }
    this.#startNext();
  }
}
