// The board: an ARIA grid that draws a scene, and keeps one cell selected. Its size and its lines
// come from the scene's picture.

import type { Line } from "ninefold/core";
import type { Cell } from "../engine/types.ts";
import { create, find } from "../ui/dom.ts";
import { CellView } from "./cell.ts";
import { drawLink } from "./links.ts";
import type { Scene } from "./scene.ts";

export class BoardView {
  /** Change it with `select`. */
  selected: Cell = 0;
  readonly #grid = find("#grid");
  readonly #overlay = find("#overlay", SVGSVGElement);
  #side = 0;
  #cells: CellView[] = [];

  constructor(private readonly onSelect: () => void) {
    this.#grid.addEventListener("keydown", (event) => this.#navigate(event));
    document.addEventListener("pointerover", ({ target }) => this.#pointOut(target));
  }

  get hasFocus(): boolean {
    return this.#grid.contains(document.activeElement);
  }

  /** Selects the cell, or the nearest that exists. The focus follows if the board has it. */
  select(cell: Cell): void {
    const previous = this.selected;
    this.selected = Math.max(0, Math.min(cell, this.#cells.length - 1));
    if (this.selected === previous) return;
    this.#cells[previous].showSelected(false);
    this.#cells[this.selected].showSelected(true);
    if (this.hasFocus) this.focus();
    this.onSelect();
  }

  focus(): void {
    this.#cells[this.selected].element.focus({ preventScroll: true });
  }

  draw(scene: Scene): void {
    const { picture } = scene;
    if (picture.side !== this.#side) this.#resize(picture.side);
    this.#grid.style.setProperty("--mark-size", String(picture.mark_size));
    this.#grid.classList.toggle("selecting", scene.editable !== undefined && !scene.isHint);
    this.#cells.forEach((view, cell) => view.draw(scene, cell));
    // The frame is the border of #paper.
    for (const kind of ["cell", "region"]) {
      const lines = picture.lines.filter((line) => line.kind === kind);
      find(`#${kind}-lines`, SVGPathElement).setAttribute("d", lines.map(pathOf).join(""));
    }
    const middle = (cell: Cell): string =>
      `${(cell % picture.side) + 0.5},${Math.floor(cell / picture.side) + 0.5}`;
    const bands = scene.bands?.map(([from, to]) => `M${middle(from)} ${middle(to)}`) ?? [];
    find("#bands", SVGPathElement).setAttribute("d", bands.join(""));
    const links = picture.decorations
      .filter((it) => it.kind === "link")
      .map((link) => drawLink(link, picture));
    find("#links", SVGGElement).replaceChildren(...links);
  }

  #resize(side: number): void {
    const numbers = Array.from({ length: side }, (_, index) => index + 1);
    const rows = numbers.map((row) => numbers.map((column) => new CellView(row, column)));
    [this.#side, this.#cells, this.selected] = [side, rows.flat(), 0];
    this.#grid.style.setProperty("--cells", String(side));
    this.#overlay.setAttribute("viewBox", `0 0 ${side} ${side}`);
    this.#grid.replaceChildren(...rows.map(rowOf));
    for (const labels of [find("#row-numbers"), find("#column-numbers")]) {
      labels.replaceChildren(...numbers.map((number) => create("span", "", String(number))));
    }
    this.#cells.forEach((view, cell) => {
      view.element.addEventListener("focus", () => this.select(cell));
      view.showSelected(cell === 0);
    });
  }

  #navigate(event: KeyboardEvent): void {
    const [cell, side, last] = [this.selected, this.#side, this.#cells.length - 1];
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

  /** Lights up the cell whose name, in some sentence, is under the pointer. */
  #pointOut(target: EventTarget | null): void {
    const name =
      target instanceof HTMLElement && target.matches(".cell-name") && target.textContent;
    for (const view of this.#cells) view.element.toggleAttribute("data-named", view.name === name);
  }
}

const pathOf = ({ from, to }: Line): string => `M${from.join()} ${to.join()}`;

function rowOf(cells: CellView[]): HTMLElement {
  const row = create("div", "row", ...cells.map((cell) => cell.element));
  row.setAttribute("role", "row");
  return row;
}
