// Keeps the games in the browser, each under a key of its own, so that saving one cannot harm
// another. Only the player removes a game, and nothing unread is overwritten without a copy.

import { hasWork, sameGame } from "./game.ts";
import { type History, newId } from "./history.ts";
import { type Place, modeIn, placeIn } from "./place.ts";
import { VERSION, decode, encode, isNewer } from "./saved.ts";
import { parse } from "./untrusted.ts";
import { readVersion1 } from "./version-1.ts";

/** The last place of any tab. Version 1 kept everything here. */
const PLACE = "ninefold";
const GAME = "ninefold.game.";
const DAMAGED = "ninefold.damaged.";

const PROBLEMS = {
  damaged: "A saved game was damaged. What could be read is here, and a copy has been kept.",
  newer: "A newer version of this page has saved games that this one cannot open. They are kept.",
  unsaved:
    "This browser is not saving your game, as its storage is full or blocked. Under New puzzle you can export your games, and remove some.",
};

export class Store {
  readonly #warned = new Set<keyof typeof PROBLEMS>();
  /** The games that storage has refused. Each save tries them again. */
  readonly #unsaved = new Map<string, History>();
  /** Each game's text as this tab last took it up whole, or wrote it. No other is overwritten. */
  readonly #known = new Map<string, string>();
  /** Whether the place's key holds something that must not be overwritten. */
  #isPlaceTaken = false;
  #hasAskedToLast = false;

  constructor(private readonly warn: (message: string, holds?: () => boolean) => void) {
    addEventListener("beforeunload", (event) => {
      if (!this.#flush()) event.preventDefault();
    });
  }

  /** Brings older storage up to date, tells of any damage, and gives the last place. */
  load(): Place | undefined {
    this.all();
    const text = read(PLACE);
    if (text === null) return undefined;
    const saved = parse(text);
    if (!isNewer(saved)) return placeIn(saved) ?? this.#migrate(text);
    this.#isPlaceTaken = true;
    this.#warnOnce("newer");
    return undefined;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Newest first. */
  all(): History[] {
    const ids = new Set([...namesAfter(GAME), ...this.#unsaved.keys()]);
    return [...ids]
      .flatMap((id) => this.#find(id).history ?? [])
      .toSorted((a, b) => b.time - a.time);
  }

  /** A game as it is now, to play on from. */
  takeUp(id: string): History | undefined {
    const { history, text } = this.#find(id);
    if (text) this.#known.set(id, text);
    return history;
  }

  save(history: History): void {
    // A warning that has been dismissed comes again for each further game at risk.
    if (!this.#unsaved.has(history.id)) this.#warned.delete("unsaved");
    this.#unsaved.set(history.id, history);
    if (!this.#write(history) || !this.#flush()) this.#warnOnce("unsaved");
    if (hasWork(history.game)) this.#askToLast();
  }

  /** Saves those that are not here yet, and gives each game as it is here. */
  add(histories: readonly History[]): History[] {
    const here = this.all();
    const added = histories.map((history) => {
      const twin = here.find(({ game }) => sameGame(game, history.game));
      if (twin && stepsOf(twin) >= stepsOf(history)) return twin;
      this.#unsaved.set(history.id, history);
      return history;
    });
    if (!this.#flush()) this.#warnOnce("unsaved");
    return added;
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    attempt(() => localStorage.removeItem(GAME + id));
    this.#flush();
  }

  /** A new tab starts at this place. */
  savePlace(place: Place): void {
    if (this.#isPlaceTaken || isNewer(parse(read(PLACE) ?? ""))) return;
    write(PLACE, JSON.stringify({ version: VERSION, ...place }));
  }

  /** Gives the place that version 1 was at. Its text stays until all that it holds is safe. */
  #migrate(text: string): Place | undefined {
    const saved = parse(text);
    const { histories, isWhole } = readVersion1(saved);
    const open = this.add(histories).at(0);
    const isCopied = isWhole || this.#keepDamaged(text);
    this.#isPlaceTaken = !isCopied || this.hasUnsaved;
    return open && { id: open.id, mode: modeIn(saved) ?? "enter" };
  }

  /** `text` is the stored text, if the history is all of it. */
  #find(id: string): { history?: History; text?: string } {
    const text = read(GAME + id);
    if (text === null || this.#unsaved.has(id)) return { history: this.#unsaved.get(id) };
    const { history, condition } = decode(id, parse(text));
    if (condition === "whole") return { history, text };
    if (condition === "newer") this.#warnOnce("newer");
    else if (this.#keepDamaged(text)) {
      const mended = history && JSON.stringify(encode(history));
      if (!mended) localStorage.removeItem(GAME + id);
      else if (write(GAME + id, mended)) return { history, text: mended };
    }
    return { history };
  }

  /** Returns whether every game is saved. It stops at a refusal, as an import may leave thousands. */
  #flush(): boolean {
    return [...this.#unsaved.values()].every((history) => this.#write(history));
  }

  #write(history: History): boolean {
    const { id } = history;
    const found = read(GAME + id);
    // Another tab, perhaps of a newer version, has played on from the same position. Both are kept.
    if (found !== null && found !== this.#known.get(id)) {
      if (!write(GAME + newId(), found)) return false;
      this.#known.set(id, found);
    }
    const text = JSON.stringify(encode(history));
    if (!write(GAME + id, text)) return false;
    this.#known.set(id, text);
    this.#unsaved.delete(id);
    return true;
  }

  /** Returns whether there was room for the copy. */
  #keepDamaged(text: string): boolean {
    this.#warnOnce("damaged");
    let number = 1;
    while ((read(DAMAGED + number) ?? text) !== text) number += 1;
    return write(DAMAGED + number, text);
  }

  /** Else a browser that is short of space may clear the games. Some put this to the player. */
  #askToLast(): void {
    if (!this.#hasAskedToLast) navigator.storage?.persist?.().catch(() => false);
    this.#hasAskedToLast = true;
  }

  #warnOnce(problem: keyof typeof PROBLEMS): void {
    const holds = (): boolean => problem !== "unsaved" || this.hasUnsaved;
    if (!this.#warned.has(problem)) this.warn(PROBLEMS[problem], holds);
    this.#warned.add(problem);
  }
}

const stepsOf = ({ past, future }: History): number => past.length + future.length;

/** Storage that is blocked throws at any use, and storage that is full at a write. */
function attempt<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

const read = (key: string): string | null => attempt(() => localStorage.getItem(key));

const write = (key: string, text: string): boolean =>
  attempt(() => localStorage.setItem(key, text)) !== null;

const namesAfter = (prefix: string): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
