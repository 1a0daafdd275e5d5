// The board: the grid of cells, with the lines, figures and arrows of a scene's picture over it.

import type { GridLine, Picture } from "ninefold/core";
import type { Cell } from "../engine/types.ts";
import { create, find } from "../ui/dom.ts";
import { drawFigures } from "./figures.ts";
import { GridView } from "./grid.ts";
import { drawLink } from "./links.ts";
import type { Scene } from "./scene.ts";

export class BoardView extends GridView {
  #figures = "";

  constructor(onSelect: () => void) {
    super(find("#grid"), onSelect);
    document.addEventListener("pointerover", ({ target }) => this.#pointOut(target));
  }

  override resize(side: number): void {
    if (side === this.side) return;
    super.resize(side);
    find("#overlay", SVGSVGElement).setAttribute("viewBox", `0 0 ${side} ${side}`);
    find("#board").style.setProperty("--side", String(side));
    for (const labels of [find("#row-numbers"), find("#column-numbers")]) {
      labels.replaceChildren(
        ...Array.from({ length: side }, (_, at) => create("span", "", `${at + 1}`)),
      );
    }
  }

  override draw(scene: Scene): void {
    super.draw(scene);
    const { picture } = scene;
    // The frame is the border of #paper.
    for (const kind of ["cell", "region"]) {
      const lines = picture.lines.filter((line) => line.kind === kind);
      find(`#${kind}-lines`, SVGPathElement).setAttribute("d", lines.map(pathOf).join(""));
    }
    this.#drawRules(picture);
    const middle = (cell: Cell): string =>
      `${(cell % picture.size) + 0.5},${Math.floor(cell / picture.size) + 0.5}`;
    const bands = scene.bands?.map(([from, to]) => `M${middle(from)} ${middle(to)}`) ?? [];
    find("#bands", SVGPathElement).setAttribute("d", bands.join(""));
    const links = picture.decorations
      .filter((it) => it.kind === "link")
      .map((link) => drawLink(link, picture));
    find("#links", SVGGElement).replaceChildren(...links);
  }

  /** Clues outside the grid take their room from it, so the board as a whole keeps its place. */
  #drawRules({ size, under = [], over = [], margins = [0, 0, 0, 0] }: Picture): void {
    const figures = JSON.stringify([size, under, over]);
    if (figures === this.#figures) return;
    this.#figures = figures;
    drawFigures(find("#under", SVGGElement), under);
    drawFigures(find("#over", SVGGElement), over);
    const [left, top, right, bottom] = margins;
    const spare = Math.max(left + right, top + bottom);
    const shares = { left, top, right: spare - left, bottom: spare - top };
    const board = find("#board");
    for (const [edge, cells] of Object.entries(shares)) {
      board.style.setProperty(`--${edge}`, String(cells / (size + spare)));
    }
    board.classList.toggle("clued", spare > 0);
  }

  /** Lights up the cell whose name, in some sentence, is under the pointer. */
  #pointOut(target: EventTarget | null): void {
    const name =
      target instanceof HTMLElement && target.matches(".cell-name") && target.textContent;
    for (const view of this.cells) view.element.toggleAttribute("data-named", view.name === name);
  }
}

const pathOf = ({ from, to }: GridLine): string => `M${from.join()} ${to.join()}`;
