// One cell of the board: what it looks like and what a screen reader says of it.

import type { Cell, Role } from "../engine/types.ts";
import { BLANK, columnOf, rowOf } from "../game/game.ts";
import { create } from "../ui/dom.ts";
import { FLAGS, type Flag, type Scene } from "./scene.ts";

const ROLES: Record<Role, string> = {
  pattern: "in the pattern",
  true: "true",
  false: "false",
  removed: "removed",
  placed: "placed",
};

interface Look {
  digit: string;
  ink: "given" | "entry" | "solved" | "placed";
  marks: { digit: string; role?: Role }[];
  flags: Flag[];
  isLocked: boolean;
}

export class CellView {
  readonly element = create("div", "cell");
  readonly #cell: Cell;
  #drawn = "";

  constructor(cell: Cell) {
    this.#cell = cell;
    this.element.setAttribute("role", "gridcell");
  }

  draw(scene: Scene): void {
    const look = lookOf(scene, this.#cell);
    // Most cells stay as they are from one frame to the next.
    const key = JSON.stringify(look);
    if (key === this.#drawn) return;
    this.#drawn = key;

    const { element } = this;
    element.className = ["cell", ...(look.digit ? [look.ink] : []), ...look.flags].join(" ");
    element.replaceChildren(...contentOf(look));
    element.setAttribute("aria-label", labelOf(look, this.#cell));
    element.setAttribute("aria-readonly", String(look.isLocked));
    element.setAttribute("aria-invalid", String(look.flags.some(isFault)));
  }
}

const isFault = (flag: Flag): boolean => flag === "clash" || flag === "wrong" || flag === "suspect";

function lookOf(scene: Scene, cell: Cell): Look {
  const isGiven = scene.givens[cell] !== BLANK;
  const placed = scene.placement?.cell === cell ? String(scene.placement.digit) : undefined;
  const digit = placed ?? scene.digits[cell].replace(BLANK, "");
  const roleOf = (mark: string): Role | undefined =>
    scene.candidates?.findLast((other) => other.cell === cell && String(other.digit) === mark)
      ?.role;
  const marks = digit ? "" : (scene.marks?.[cell] ?? "");
  return {
    digit,
    ink: isGiven ? "given" : placed ? "placed" : scene.ink,
    marks: marks.split("").map((mark) => ({ digit: mark, role: roleOf(mark) })),
    flags: (Object.keys(FLAGS) as Flag[]).filter((flag) => scene.flags?.[flag]?.includes(cell)),
    isLocked: scene.editable !== "all" && (isGiven || !scene.editable),
  };
}

function contentOf({ digit, marks }: Look): HTMLElement[] {
  if (digit) return [create("span", "digit", digit)];
  return marks.map((mark) =>
    create("span", `mark at-${mark.digit} ${mark.role ?? ""}`, mark.digit),
  );
}

function labelOf({ digit, ink, marks, flags }: Look, cell: Cell): string {
  const spoken = marks.map((mark) =>
    mark.role ? `${mark.digit} ${ROLES[mark.role]}` : mark.digit,
  );
  const blank = marks.length > 0 ? `pencil marks ${spoken.join(", ")}` : "blank";
  const content = digit ? `${digit}, ${ink}` : blank;
  const place = `Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;
  return [`${place}: ${content}`, ...flags.map((flag) => FLAGS[flag])].filter(Boolean).join(", ");
}
