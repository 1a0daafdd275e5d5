// The card beside the board, where every mode says what is going on.

import type { Picture, Sentence } from "ninefold/core";
import { find, setText } from "./dom.ts";
import { prose, withCellNames } from "./prose.ts";

export interface Message {
  title: string;
  /** Chooses the icon and its colour. */
  tone: "plain" | "good" | "doubt" | "bad" | "idea" | "busy";
  detail?: string;
  /** What the sentences come to. It stands before them, as they may not all be in view. */
  point?: string;
  sentences?: readonly (string | Sentence)[];
  /** A picture that may need a key. */
  legend?: Picture;
  /** It changes too often to be read aloud. */
  isQuiet?: boolean;
}

export class Card {
  readonly #text = find("#text");
  readonly #legend = find("#legend");
  #shown = "";

  show({ title, tone, detail = "", point, sentences = [], legend, isQuiet }: Message): void {
    find("#status").setAttribute("aria-live", isQuiet ? "off" : "polite");
    find("#card").dataset.tone = tone;
    find("#badge use", SVGUseElement).setAttribute("href", `#i-${tone}`);
    setText(find("#title"), title);
    setText(find("#detail"), detail);
    if (JSON.stringify([point, sentences]) !== this.#shown) {
      this.#shown = JSON.stringify([point, sentences]);
      find("#point").replaceChildren(...(point ? withCellNames(point) : []));
      find("#sentences").replaceChildren(...prose(sentences));
      this.#text.scrollTop = 0;
    }
    this.#showLegend(legend);
    // Text that scrolls must be within reach of the keyboard.
    if (sentences.length > 0) this.#text.tabIndex = 0;
    else this.#text.removeAttribute("tabindex");
  }

  #showLegend(picture: Picture | undefined): void {
    const { squares = [], decorations = [] } = picture ?? {};
    const used = new Set<string | undefined>([
      ...squares.flatMap(({ marks }) => marks.flatMap(({ highlight }) => highlight ?? [])),
      ...decorations
        .filter((it) => it.kind === "link")
        .map((it) => (it.strong ? "strong" : "weak")),
    ]);
    this.#legend.hidden = used.size === 0;
    for (const item of this.#legend.querySelectorAll("li"))
      item.hidden = !used.has(item.dataset.key);
  }
}
