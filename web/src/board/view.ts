// The board: an ARIA grid that draws a scene, and keeps one cell selected.

import type { Cell } from "../engine/types.ts";
import { CELLS, DIGITS, columnOf, nameOf, rowOf } from "../game/game.ts";
import { create, find } from "../ui/dom.ts";
import { CellView } from "./cell.ts";
import { drawLink } from "./links.ts";
import type { Scene } from "./scene.ts";

export class Board {
  readonly grid = find("#grid");
  readonly #links = find("#links", SVGGElement);
  readonly #cells = CELLS.map((cell) => new CellView(cell));
  readonly #onSelect: () => void;
  #selected: Cell = 0;

  constructor(onSelect: () => void) {
    this.#onSelect = onSelect;
    for (const number of DIGITS) {
      const row = create("div", "row");
      row.setAttribute("role", "row");
      row.append(...this.#cells.slice(number * 9 - 9, number * 9).map((cell) => cell.element));
      this.grid.append(row);
      find("#row-numbers").append(create("span", "", String(number)));
      find("#column-numbers").append(create("span", "", String(number)));
    }
    this.#cells.forEach(({ element }, cell) => {
      element.addEventListener("focus", () => this.select(cell));
      this.#showSelected(cell, cell === this.#selected);
    });
    this.grid.addEventListener("keydown", (event) => this.#navigate(event));
    document.addEventListener("pointerover", ({ target }) => this.#pointOut(target));
  }

  get selected(): Cell {
    return this.#selected;
  }

  get hasFocus(): boolean {
    return this.grid.contains(document.activeElement);
  }

  /** Selects the cell, or the nearest that exists. The focus follows if the board has it. */
  select(cell: Cell): void {
    const previous = this.#selected;
    this.#selected = Math.max(0, Math.min(cell, 80));
    if (this.#selected === previous) return;
    this.#showSelected(previous, false);
    this.#showSelected(this.#selected, true);
    if (this.hasFocus) this.focus();
    this.#onSelect();
  }

  focus(): void {
    this.#cells[this.#selected].element.focus({ preventScroll: true });
  }

  draw(scene: Scene): void {
    // The selection keeps out of the way of a hint.
    this.grid.classList.toggle("selecting", scene.editable !== undefined && !scene.flags?.area);
    for (const cell of this.#cells) cell.draw(scene);
    this.#links.replaceChildren(...(scene.links ?? []).map(drawLink));
  }

  #showSelected(cell: Cell, isSelected: boolean): void {
    const { element } = this.#cells[cell];
    element.tabIndex = isSelected ? 0 : -1;
    element.setAttribute("aria-selected", String(isSelected));
  }

  #navigate(event: KeyboardEvent): void {
    const cell = this.#selected;
    const [row, column] = [rowOf(cell), columnOf(cell)];
    const targets: Partial<Record<string, Cell>> = {
      ArrowLeft: column > 0 ? cell - 1 : cell,
      ArrowRight: column < 8 ? cell + 1 : cell,
      ArrowUp: row > 0 ? cell - 9 : cell,
      ArrowDown: row < 8 ? cell + 9 : cell,
      Home: event.ctrlKey ? 0 : row * 9,
      End: event.ctrlKey ? 80 : row * 9 + 8,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.select(target);
  }

  /** Lights up the cell whose name, in some sentence, is under the pointer. */
  #pointOut(target: EventTarget | null): void {
    const name =
      target instanceof HTMLElement && target.matches(".cell-name") && target.textContent;
    this.#cells.forEach(({ element }, cell) => {
      element.toggleAttribute("data-named", nameOf(cell) === name);
    });
  }
}
