// Entering a puzzle, with a live verdict, and showing its solution.

import { BLANK, CELLS, EMPTY, hasPuzzle, hasWork, withDigit } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, digitOf, setEnabled, setText } from "../ui/dom.ts";
import type { Host, Mode, View } from "./mode.ts";
import { verdictMessage, verdictScene } from "./puzzle.ts";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const WELCOME: Message = {
  title: "Enter your puzzle",
  tone: "plain",
  sentences: [
    "Pick a cell and then a digit, or paste the puzzle as text. It is checked as you go.",
    "Then see the solution, play it with hints, or have every step explained.",
  ],
};

export class Enter implements Mode {
  #showsSolution = false;
  /** Until the last cell is typed, several solutions are to be expected, and are no fault. */
  #isTyping = false;
  /** The last message about a verdict. It stays while the next is on its way, to avoid a flicker. */
  #message: Message | undefined;

  readonly #solve = button("#solve", () => {
    this.#showsSolution = !this.#showsSolution;
    this.app.render();
  });
  readonly #play = button("#start-playing", () => this.app.switchTo("play"));
  readonly #clear = button("#clear", () => this.app.open(EMPTY, "Grid cleared."));

  constructor(private readonly app: Host) {
    button("#example", () => app.open({ ...EMPTY, givens: EXAMPLE }, "Example opened."));
  }

  leave(): void {
    this.#showsSolution = false;
    this.#isTyping = false;
  }

  write(digit: number | null): void {
    const { game, board } = this.app;
    const isTyping = (digit !== null || this.#isTyping) && board.selected < CELLS.length - 1;
    this.app.change({ ...game, givens: withDigit(game.givens, board.selected, digit) });
    this.#isTyping = isTyping;
    this.app.render();
  }

  /** Typing moves on as it does in text, so that a puzzle can be typed as 81 keys. */
  press(event: KeyboardEvent): boolean {
    const { game, board } = this.app;
    const isSpace = event.key === " " && !(event.target as Element).matches("button, summary");
    const digit = isSpace ? 0 : digitOf(event);
    if (digit !== undefined) {
      this.write(digit || null);
      board.select(board.selected + 1);
      board.focus();
    } else if (event.key === "Backspace" || event.key === "Delete") {
      const goesBack = event.key === "Backspace" && game.givens[board.selected] === BLANK;
      if (goesBack) board.select(board.selected - 1);
      this.write(null);
    } else {
      return false;
    }
    return true;
  }

  view(): View {
    const { game, verdict, isCheckSlow } = this.app;
    const solution = this.#showsSolution ? verdict?.solution : null;
    const isSolvable = verdict?.solution !== null;
    setText(this.#solve, solution ? "Hide solution" : "Solve");
    setText(this.#play, hasWork(game) ? "Resume game" : "Play it");
    setEnabled(this.#solve, isSolvable);
    setEnabled(this.#play, isSolvable);
    setEnabled(this.#clear, hasPuzzle(game) || hasWork(game));

    const isEarly = this.#isTyping && verdict?.status === "multiple" && !solution;
    if (!hasPuzzle(game)) this.#message = WELCOME;
    else if (isEarly) this.#message = earlyMessage(verdictMessage(game, verdict));
    else if (verdict) this.#message = verdictMessage(game, verdict);
    else if (isCheckSlow || !this.#message) this.#message = { title: "Checking…", tone: "busy" };

    return {
      scene: { ...verdictScene(game, isEarly ? undefined : verdict, solution), editable: "all" },
      message: solution ? solvedMessage(this.#message) : this.#message,
      parts: ["keypad", "enter", hasPuzzle(game) ? "entered" : "welcome"],
    };
  }
}

function solvedMessage(verdict: Message): Message {
  const caveat = verdict.tone === "good" ? "" : "This is only one of them. ";
  const sentences = [`${caveat}The filled-in digits are in red, and lighter than the clues.`];
  return { ...verdict, sentences, more: undefined };
}

function earlyMessage({ title, detail, sentences = [], more }: Message): Message {
  const lines = [...sentences, ...(more?.lines ?? [])];
  return {
    title,
    tone: "plain",
    detail,
    sentences: ["Keep going: it needs more clues."],
    more: { summary: "If that was the last clue", lines },
  };
}
