// The card beside the board, where every mode says what is going on.

import type { Sentence } from "ninefold/core";
import { create, find, setText } from "./dom.ts";
import { folded, prose, showParagraphs, withCellNames } from "./prose.ts";

export interface Message {
  title: string;
  /** Chooses the icon and its colour. */
  tone: "plain" | "good" | "doubt" | "bad" | "idea" | "busy";
  detail?: string;
  /** What the sentences come to. It stands before them, as they may not all be in view. */
  point?: string;
  sentences?: readonly (string | Sentence)[];
  /** The suppositions that the board can show, one at a time. */
  cases?: { names: string[]; chosen: number; choose: (index: number) => void };
  /** A list that stays folded until it is asked for. */
  more?: { summary: string; lines: readonly (string | Sentence)[] };
  /** A variant's rules, which follow whatever else is said. */
  rules?: readonly string[];
  /** It changes too often to be read aloud. */
  isQuiet?: boolean;
}

export class Card {
  readonly #text = find("#text");
  #choose?: (index: number) => void;
  #shown = "";

  show(message: Message): void {
    const { title, tone, detail = "", point, sentences = [], cases, more, isQuiet } = message;
    const { rules = [] } = message;
    find("#status").setAttribute("aria-live", isQuiet ? "off" : "polite");
    find("#card").dataset.tone = tone;
    find("#badge use", SVGUseElement).setAttribute("href", `#i-${tone}`);
    setText(find("#title"), title);
    setText(find("#detail"), detail);
    const content = JSON.stringify([point, sentences, more]);
    if (content !== this.#shown) {
      this.#shown = content;
      find("#point").replaceChildren(...(point ? withCellNames(point) : []));
      find("#sentences").replaceChildren(...prose(sentences));
      if (more) find("#sentences").append(folded(more.summary, more.lines));
      this.#text.scrollTop = 0;
    }
    showParagraphs(find("#rules"), rules);
    this.#showCases(cases);
    // Text that scrolls must be within reach of the keyboard.
    if (sentences.length + rules.length > 0) this.#text.tabIndex = 0;
    else this.#text.removeAttribute("tabindex");
  }

  /** The buttons are kept from one choice to the next, and with them the focus. */
  #showCases(cases: Message["cases"]): void {
    const [group, names] = [find("#cases"), cases?.names ?? []];
    this.#choose = cases?.choose;
    if (group.textContent !== names.join("")) {
      group.replaceChildren(
        ...names.map((name, index) => {
          const choice = create("button", "", name);
          choice.addEventListener("click", () => this.#choose?.(index));
          return choice;
        }),
      );
    }
    [...group.children].forEach((choice, index) => {
      choice.ariaPressed = String(index === cases?.chosen);
    });
  }
}
