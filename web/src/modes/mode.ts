// What the app and its modes need of each other.

import type { Scene } from "../board/scene.ts";
import type { BoardView } from "../board/view.ts";
import type { Channel } from "../engine/channel.ts";
import type { Checker } from "../engine/checker.ts";
import type { Game, Verdict } from "../engine/types.ts";
import type { ModeName } from "../game/place.ts";
import type { Message } from "../ui/card.ts";

/** The app, as a mode sees it. */
export interface Host {
  readonly board: BoardView;
  /** The modes share a worker, as only one of them is open at a time. */
  readonly channel: Channel;
  /** Watch has its own, as its paused search lives there. */
  readonly searchChannel: Channel;
  readonly game: Game;
  /** The verdict on the game's puzzle, once it has come. */
  readonly verdict: Verdict | undefined;
  readonly checker: Checker;
  /** Starts the search for a verdict again, with no time limit. */
  checkAgain(): void;
  change(game: Game): void;
  switchTo(mode: ModeName): void;
  /** Brings in another game. A bare puzzle that is already being played resumes that game. */
  open(game: Game, news: string): void;
  offerUndo(news: string): void;
  render(): void;
  /** For changes that come faster than frames do. */
  renderSoon(): void;
}

export interface View {
  scene: Scene;
  message: Message;
  /** The parts of the page to show: those whose `data-part` has one of these words. */
  parts: string[];
}

export interface Mode {
  /** Puts away what was for the moment, as the mode or what it shows has changed. */
  leave?(): void;
  /** Forgets its work and its place, as the puzzle has changed. */
  reset?(): void;
  /** Begins its work or goes on with it, once the puzzle is known to suit the mode. */
  start?(): unknown;
  /** Why the puzzle does not suit the mode, if it does not. */
  obstacle?(): Message | undefined;
  /** Brings its own controls up to date, and describes the rest. */
  view(): View;
  /** A digit for the selected cell, or `null` to erase. */
  write?(digit: number | null): void;
  /** Returns whether the key meant anything. */
  press?(event: KeyboardEvent): boolean;
}
