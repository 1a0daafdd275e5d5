// Finds the verdict on the open puzzle, in a worker of its own.
//
//   classic:  verdict
//   variant:  load the full engine → search → seek the cause, if there is not one solution

import { Channel, SLOW_MS } from "./channel.ts";
import { hasFullEngine, loadFullEngine } from "./module.ts";
import { whyUnreadable } from "./rules.ts";
import type { Game, Verdict } from "./types.ts";
import { UNDECIDED } from "./undecided.ts";

/** A search that nobody asked for must not drain a battery. */
const UNASKED_SECONDS = 30;
const NO_CAUSE = "The search for the cause was stopped.";

export class Checker {
  verdict: Verdict | undefined;
  /** It is still at work, and has been for long enough to say so. */
  isSlow = false;
  /** It waits for the full engine, without which a variant cannot even be drawn. */
  isLoading = false;
  /** Why that engine did not load, or cannot read the variant, as a clause. */
  failure: string | undefined;

  readonly #channel = new Channel();
  #game: Game | undefined;
  #slowTimer: number | undefined;

  /** `onChange` is called for each change that comes after `start` has returned. */
  constructor(private readonly onChange: () => void) {}

  get canDraw(): boolean {
    return !this.isLoading && !this.failure;
  }

  start(game: Game, seconds = UNASKED_SECONDS): void {
    this.#channel.cancel();
    this.#game = game;
    this.verdict = undefined;
    this.isLoading = game.variant !== undefined && !hasFullEngine();
    this.failure = game.variant && !this.isLoading ? whyUnreadable(game) : undefined;
    if (this.isLoading) void this.#load(game, seconds);
    else if (!this.failure) void this.#search(game, seconds);
  }

  stop(): void {
    this.#channel.cancel();
    this.#conclude(this.verdict ? { ...this.verdict, sentences: [NO_CAUSE] } : UNDECIDED);
  }

  async #load(game: Game, seconds: number): Promise<void> {
    const failure = await loadFullEngine();
    if (game !== this.#game) return;
    if (failure) [this.isLoading, this.failure] = [false, failure];
    else this.start(game, seconds);
    this.onChange();
  }

  async #search(game: Game, seconds: number): Promise<void> {
    this.#slowTimer ??= window.setTimeout(() => {
      this.isSlow = true;
      this.onChange();
    }, SLOW_MS);
    if (!game.variant) return this.#conclude(await this.#channel.ask("verdict", game));
    const verdict = await this.#channel.ask("solve", game, seconds);
    if (verdict.status === "unique" || verdict.status === "undecided") {
      return this.#conclude(verdict);
    }
    this.verdict = verdict;
    this.onChange();
    this.#conclude(await this.#channel.ask("diagnose", game, verdict));
  }

  #conclude(verdict: Verdict): void {
    this.verdict = verdict;
    clearTimeout(this.#slowTimer);
    this.#slowTimer = undefined;
    this.isSlow = false;
    this.onChange();
  }
}
