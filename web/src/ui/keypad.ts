// The keys for the digits of a puzzle of any size, on the screen and on a keyboard.

import { create, digitOf } from "./dom.ts";

const MOST_IN_A_ROW = 9;

export class Keypad {
  #symbols: readonly string[] = [];

  constructor(
    private readonly element: HTMLElement,
    private readonly onPress: (digit: number) => void,
  ) {}

  /** `marked` has the selected cell's pencil marks, where those may be too small to read. */
  show(symbols: readonly string[], marked: readonly number[] = []): void {
    if (symbols.join() !== this.#symbols.join()) this.#fill(symbols);
    [...this.element.children].forEach((key, index) => {
      key.classList.toggle("marked", marked.includes(index + 1));
    });
  }

  #fill(symbols: readonly string[]): void {
    this.#symbols = symbols;
    const across = Math.ceil(Math.sqrt(symbols.length));
    const rows = Math.ceil(symbols.length / MOST_IN_A_ROW);
    const layout = { rows, columns: Math.ceil(symbols.length / rows), square: across };
    // The board gives up some room for further rows, so it must know of them too.
    const { style } = this.element.closest<HTMLElement>("dialog, body") ?? this.element;
    for (const [name, count] of Object.entries(layout))
      style.setProperty(`--key-${name}`, `${count}`);
    const keys = symbols.map((symbol, index) => {
      const key = create("button", "key", create("span", "", symbol));
      // The marks of a large grid have no places of their own.
      const place = (at: number): string => String(rows > 1 ? 0 : (2 * at) / (across - 1) - 1);
      key.style.setProperty("--across", place(index % across));
      key.style.setProperty("--down", place(Math.floor(index / across)));
      key.addEventListener("click", () => this.onPress(index + 1));
      return key;
    });
    this.element.replaceChildren(...keys);
  }
}

/** What a key writes: a figure, a capital, or "0" for any of the usual signs for a blank. */
export const symbolOf = (event: KeyboardEvent): string =>
  String(digitOf(event) ?? event.key.toUpperCase());

/** The digit that a puzzle writes so, or 0 if there is none. */
export const digitFor = (symbol: string, symbols: readonly string[]): number =>
  symbols.findIndex((it) => it.toUpperCase() === symbol) + 1;
