// Passing news under the card.

import { button, find } from "./dom.ts";

const SHOWN_MS = 8000;
/** Quicker work needs no word. */
const SLOW_MS = 400;

export class Toast {
  readonly #toast = find("#toast");
  readonly #undo = button("#toast-undo", () => this.#onUndo?.());
  #onUndo?: () => void;
  #timer?: number;
  /** While a warning shows: whether it is still true. */
  #holds?: () => boolean;

  constructor() {
    button("#toast-close", () => this.#hide());
  }

  /** News that goes away by itself. It does not displace a warning. */
  tell(text: string, onUndo?: () => void): void {
    if (this.#holds) return;
    this.#show(text, onUndo);
    this.#timer = window.setTimeout(() => this.#hide(), SHOWN_MS);
  }

  /** News that stays until it is dismissed, or no longer holds. */
  warn(text: string, holds = (): boolean => true): void {
    this.#show(text);
    this.#holds = holds;
  }

  /** Says what is going on, if the work is slow and no warning shows. */
  async during<T>(text: string, work: Promise<T>): Promise<T> {
    let isWorking = true;
    const timer = setTimeout(() => this.#holds ?? this.warn(text, () => isWorking), SLOW_MS);
    try {
      return await work;
    } finally {
      clearTimeout(timer);
      isWorking = false;
      this.withdrawStale();
    }
  }

  withdrawStale(): void {
    if (this.#holds?.() === false) this.#hide();
  }

  /** After another change, the offer to undo would undo the wrong one. */
  withdrawUndo(): void {
    if (this.#onUndo) this.#hide();
  }

  #show(text: string, onUndo?: () => void): void {
    clearTimeout(this.#timer);
    find("#toast-text").textContent = text;
    this.#onUndo = onUndo;
    this.#undo.hidden = !onUndo;
    this.#toast.hidden = false;
  }

  #hide(): void {
    this.#onUndo = undefined;
    this.#holds = undefined;
    this.#toast.hidden = true;
  }
}
