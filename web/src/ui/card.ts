// The card beside the board, where every mode says what is going on.

import type { Picture, Sentence } from "ninefold/core";
import { find, setText } from "./dom.ts";
import { prose } from "./prose.ts";

export interface Message {
  title: string;
  /** Chooses the icon and its colour. */
  tone: "plain" | "good" | "doubt" | "bad" | "idea" | "busy";
  detail?: string;
  sentences?: readonly (string | Sentence)[];
  /** A picture that may need a key. */
  legend?: Picture;
  /** It changes too often to be read aloud. */
  isQuiet?: boolean;
}

export class Card {
  readonly #sentences = find("#sentences");
  readonly #legend = find("#legend");
  #shown = "";

  show({ title, tone, detail = "", sentences = [], legend, isQuiet }: Message): void {
    find("#status").setAttribute("aria-live", isQuiet ? "off" : "polite");
    find("#card").dataset.tone = tone;
    find("#badge use", SVGUseElement).setAttribute("href", `#i-${tone}`);
    setText(find("#title"), title);
    setText(find("#detail"), detail);
    if (JSON.stringify(sentences) !== this.#shown) {
      this.#shown = JSON.stringify(sentences);
      this.#sentences.replaceChildren(...prose(sentences));
      this.#sentences.scrollTop = 0;
    }
    this.#showLegend(legend);
    // Text that scrolls must be within reach of the keyboard.
    if (sentences.length > 0) this.#sentences.tabIndex = 0;
    else this.#sentences.removeAttribute("tabindex");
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
