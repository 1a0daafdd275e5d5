// The list of earlier games, in the dialog for a new puzzle.

import type { App } from "../app.ts";
import type { Channel } from "../engine/channel.ts";
import { lineOf } from "../engine/convert.ts";
import { hasFullEngine } from "../engine/module.ts";
import { isSolved, whyUnreadable } from "../engine/rules.ts";
import type { Game } from "../engine/types.ts";
import { BLANK, blanksLeft, filled, hasPuzzle, hasWork, sameGame, sideOf } from "../game/game.ts";
import type { History } from "../game/history.ts";
import { button, create, find, setText } from "./dom.ts";
import { capitalised, counted, describePuzzle } from "./words.ts";

/** A longer list would keep the dialog from opening at once. */
const PAGE = 30;
const LONGEST_TITLE = 80;

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

export class EarlierGames {
  readonly #list = find("#earlier-games");
  readonly #more = button("#earlier-more", () => this.#showMore());
  /** By puzzle. They are not saved, as a tab must write to a game only when its player does. */
  readonly #levels = new Map<string, string>();
  /** Those not yet listed. Each is a game, and any copies of it that editing its clues has left. */
  #waiting: History[][] = [];
  #unrated: { game: Game; label: HTMLElement }[] = [];

  constructor(
    private readonly app: App,
    private readonly channel: Channel,
    private readonly onChoice: () => void,
  ) {}

  /** Unfinished games come first. */
  show(): void {
    const groups = new Map<string, History[]>();
    for (const history of this.app.store.all()) {
      const { game } = history;
      if (!hasPuzzle(game) || sameGame(game, this.app.game)) continue;
      const key = [lineOf(game), game.entries, game.marks].join();
      groups.set(key, [...(groups.get(key) ?? []), history]);
    }
    const all = [...groups.values()];
    const solved = new Set(all.filter(([{ game }]) => endOf(game)));
    this.#waiting = [...all.filter((copies) => !solved.has(copies)), ...solved];
    this.#unrated = [];
    find("#earlier").hidden = all.length === 0;
    this.#list.replaceChildren();
    this.#showMore();
  }

  #showMore(): void {
    this.#list.append(...this.#waiting.splice(0, PAGE).map((copies) => this.#row(copies)));
    this.#more.hidden = this.#waiting.length === 0;
    void this.#rateNext();
  }

  #row(copies: History[]): HTMLElement {
    const { id, game, time } = copies.reduce((a, b) => (b.past.length > a.past.length ? b : a));
    const title = create("strong", "", progressOf(game));
    const label = create("span");
    const detail = create("span", "", label, DATE.format(time));
    const choice = create("button", "choice", thumbnail(game), title, detail);
    const remove = create("button", "quiet remove", "Remove");
    if (game.variant) {
      const parts = [game.variant.title?.slice(0, LONGEST_TITLE), describePuzzle(game, null)];
      setText(label, `${parts.filter(Boolean).join(" · ")} · `);
    } else {
      this.#unrated.push({ game, label });
    }
    choice.addEventListener("click", () => {
      this.onChoice();
      this.app.resume(id, "Back to an earlier game.");
      this.app.board.focus();
    });
    // The row stays, so that nothing moves under a finger and a slip can be taken back.
    let removed: History[] = [];
    remove.addEventListener("click", () => {
      const { store } = this.app;
      const isRemoving = choice.toggleAttribute("disabled");
      if (isRemoving) removed = copies.flatMap((copy) => store.takeUp(copy.id) ?? []);
      for (const history of removed) {
        if (isRemoving) store.remove(history.id);
        else store.save(history);
      }
      setText(title, isRemoving ? "Removed" : progressOf(game));
      setText(remove, isRemoving ? "Restore" : "Remove");
    });
    return create("li", "", choice, remove);
  }

  async #rateNext(): Promise<void> {
    const next = this.#unrated.at(0);
    if (!next) return;
    const puzzle = lineOf(next.game);
    const level =
      this.#levels.get(puzzle) ??
      (await this.channel.ask("level", next.game)) ??
      counted(filled(next.game.givens).length, "clue");
    this.#levels.set(puzzle, level);
    setText(next.label, `${capitalised(level)} · `);
    this.#unrated.shift();
    await this.#rateNext();
  }
}

/** A list does not fetch the full engine, and without that a variant's full grid may be wrong. */
function endOf(game: Game): string | undefined {
  if (blanksLeft(game) > 0) return undefined;
  if (game.variant && (!hasFullEngine() || whyUnreadable(game))) return "Filled in";
  return isSolved(game) ? "Solved" : undefined;
}

const progressOf = (game: Game): string =>
  endOf(game) ?? (hasWork(game) ? `${counted(blanksLeft(game), "cell")} to go` : "Not started");

/** The pattern of a game's givens and entries, to know it by. */
function thumbnail(game: Game): HTMLElement {
  const inks = Array.from(game.givens, (given, cell) =>
    given === BLANK ? (game.entries[cell] === BLANK ? "" : "entry") : "given",
  );
  const element = create("span", "thumbnail", ...inks.map((ink) => create("i", ink)));
  element.style.setProperty("--cells", String(sideOf(game)));
  return element;
}
