// The tabs that choose the mode.

import { MODES, type ModeName } from "../game/place.ts";
import { button, find } from "./dom.ts";

export class Tabs {
  readonly #tabs: HTMLElement[];

  constructor(choose: (mode: ModeName) => void) {
    this.#tabs = MODES.map((mode) => button(`#tab-${mode}`, () => choose(mode)));
    this.#tabs.forEach((tab, index) => {
      tab.addEventListener("keydown", (event) => {
        const targets: Partial<Record<string, number>> = {
          ArrowLeft: index - 1,
          ArrowRight: (index + 1) % MODES.length,
          Home: 0,
          End: -1,
        };
        const target = targets[event.key];
        if (target === undefined || event.altKey) return;
        event.preventDefault();
        this.#tabs.at(target)?.focus();
        this.#tabs.at(target)?.click();
      });
    });
  }

  show(mode: ModeName): void {
    this.#tabs.forEach((tab, index) => {
      tab.setAttribute("aria-selected", String(MODES[index] === mode));
      tab.tabIndex = MODES[index] === mode ? 0 : -1;
    });
    find("#panel").setAttribute("aria-labelledby", `tab-${mode}`);
  }
}
