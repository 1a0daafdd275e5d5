// An ARIA grid that draws a scene's cells, and keeps one of them selected.

import type { Cell } from "../engine/types.ts";
import { create } from "../ui/dom.ts";
import { CellView } from "./cell.ts";
import { type Scene, hasNumbers } from "./scene.ts";

export class GridView {
  /** Change it with `select`. */
  selected: Cell = 0;
  protected side = 0;
  protected cells: CellView[] = [];

  constructor(
    private readonly grid: HTMLElement,
    private readonly onSelect: () => void,
  ) {
    grid.addEventListener("keydown", (event) => this.#navigate(event));
  }

  get hasFocus(): boolean {
    return this.grid.contains(document.activeElement);
  }

  /** Selects the cell, or the nearest that exists. The focus follows if the grid has it. */
  select(cell: Cell): void {
    const previous = this.selected;
    this.selected = Math.max(0, Math.min(cell, this.cells.length - 1));
    if (this.selected === previous) return;
    this.cells[previous].showSelected(false);
    this.cells[this.selected].showSelected(true);
    if (this.hasFocus) this.focus();
    this.onSelect();
  }

  focus(): void {
    this.cells[this.selected].element.focus({ preventScroll: true });
  }

  /** Gives it this many cells a side, and so settles which is selected. */
  resize(side: number): void {
    if (side === this.side) return;
    const { hasFocus } = this;
    const numbers = Array.from({ length: side }, (_, index) => index + 1);
    const rows = numbers.map((row) => numbers.map((column) => new CellView(row, column)));
    [this.side, this.cells, this.selected] = [side, rows.flat(), 0];
    this.grid.style.setProperty("--cells", String(side));
    this.grid.classList.toggle("large", side > 9);
    this.grid.replaceChildren(...rows.map(rowOf));
    this.cells.forEach((view, cell) => {
      view.element.addEventListener("focus", () => this.select(cell));
      view.showSelected(cell === 0);
    });
    if (hasFocus) this.focus();
  }

  draw(scene: Scene): void {
    this.resize(scene.picture.size);
    this.grid.style.setProperty("--mark-size", String(scene.picture.mark_size));
    this.grid.classList.toggle("numbers", hasNumbers(scene.picture));
    this.grid.classList.toggle("selecting", scene.editable !== undefined && !scene.isHint);
    this.cells.forEach((view, cell) => view.draw(scene, cell));
  }

  #navigate(event: KeyboardEvent): void {
    const [cell, side, last] = [this.selected, this.side, this.cells.length - 1];
    const rowStart = cell - (cell % side);
    const rowEnd = rowStart + side - 1;
    const targets: Partial<Record<string, Cell>> = {
      ArrowLeft: Math.max(cell - 1, rowStart),
      ArrowRight: Math.min(cell + 1, rowEnd),
      ArrowUp: rowStart > 0 ? cell - side : cell,
      ArrowDown: rowEnd < last ? cell + side : cell,
      Home: event.ctrlKey ? 0 : rowStart,
      End: event.ctrlKey ? last : rowEnd,
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.select(target);
  }
}

function rowOf(cells: CellView[]): HTMLElement {
  const row = create("div", "row", ...cells.map((cell) => cell.element));
  row.setAttribute("role", "row");
  return row;
}
