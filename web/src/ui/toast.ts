// Passing news under the card.

import { button, find } from "./dom.ts";

const SHOWN_MS = 8000;

export class Toast {
  readonly #toast = find("#toast");
  readonly #undo = button("#toast-undo", () => this.#onUndo?.());
  #onUndo?: () => void;
  #timer?: number;
  #isWarning = false;

  constructor() {
    button("#toast-close", () => this.#hide());
  }

  /** News that goes away by itself. It does not displace a warning. */
  tell(text: string, onUndo?: () => void): void {
    if (this.#isWarning) return;
    this.#show(text, onUndo);
    this.#timer = window.setTimeout(() => this.#hide(), SHOWN_MS);
  }

  /** News that stays until it is dismissed. */
  warn(text: string): void {
    this.#show(text);
    this.#isWarning = true;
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
    this.#isWarning = false;
    this.#toast.hidden = true;
  }
}
