// What the app needs of a mode.

import type { Scene } from "../board/scene.ts";
import type { Message } from "../ui/card.ts";

export interface View {
  scene: Scene;
  message: Message;
  /** The parts of the page to show: those whose `data-part` has one of these words. */
  parts: string[];
}

export interface Mode {
  /** Forgets what it was showing and stops its work, as the game or the mode has changed. */
  reset(): void;
  /** Begins its work. It is called after a reset, once the puzzle is known to suit the mode. */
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
