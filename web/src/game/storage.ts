// Keeps the session in the browser. Nothing that it finds there is overwritten without a copy.

import type { Game } from "../engine/types.ts";
import { sameGame } from "./game.ts";
import { decode, encode } from "./saved.ts";
import { NEW_SESSION, type Session, shelved } from "./session.ts";

const KEY = "ninefold";

const PROBLEMS = {
  damaged: "Part of your saved game was damaged. The rest is here, and a copy has been kept.",
  newer:
    "A newer version of this page saved a game. It is left as it is, so this one is not saved.",
  unavailable: "This browser is not saving your game, so it lasts only while this page is open.",
};

export class Store {
  readonly #warned = new Set<string>();
  /** What this tab last read or wrote. Anything else under the key is the work of another tab. */
  #known: string | null = null;

  constructor(private readonly warn: (message: string) => void) {}

  load(): Session {
    try {
      return this.#readChanges() ?? NEW_SESSION;
    } catch {
      // Saving fails too, and says so once there is something to lose.
      return NEW_SESSION;
    }
  }

  /** Returns the session with the games that other tabs have saved meanwhile on its shelf. */
  save(session: Session): Session {
    try {
      session = { ...session, shelf: shelved(session.shelf, this.#gamesOfOtherTabs()) };
      if (!this.#warned.has("newer")) {
        const text = encode(session);
        localStorage.setItem(KEY, text);
        this.#known = text;
      }
    } catch {
      this.#warnOnce("unavailable");
    }
    return session;
  }

  /** Only those that are new to this tab, which may have played on in the others. */
  #gamesOfOtherTabs(): Game[] {
    const before = this.#known;
    const other = this.#readChanges();
    if (!other) return [];
    const old = before === null ? [] : gamesOf(decode(before).session);
    return gamesOf(other).filter((game) => !old.some((known) => sameGame(known, game)));
  }

  #readChanges(): Session | undefined {
    const text = localStorage.getItem(KEY);
    if (text === null || text === this.#known) return undefined;
    const { session, condition } = decode(text);
    if (condition === "damaged") keepCopy(text);
    if (condition !== "whole") this.#warnOnce(condition);
    this.#known = text;
    return session;
  }

  #warnOnce(problem: keyof typeof PROBLEMS): void {
    if (!this.#warned.has(problem)) this.warn(PROBLEMS[problem]);
    this.#warned.add(problem);
  }
}

const gamesOf = ({ game, shelf }: Session): Game[] => [game, ...shelf];

function keepCopy(text: string): void {
  let number = 1;
  while ((localStorage.getItem(`${KEY}.damaged.${number}`) ?? text) !== text) number += 1;
  localStorage.setItem(`${KEY}.damaged.${number}`, text);
}
