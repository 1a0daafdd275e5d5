// Entering a puzzle, with a live verdict, and showing its solution or its true candidates.

import { loadFullEngine } from "../engine/module.ts";
import type { Marks } from "../engine/types.ts";
import { BLANK, EMPTY, hasPuzzle, hasWork, withDigit } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, digitOf, setEnabled, setText } from "../ui/dom.ts";
import { describePuzzle, sentence } from "../ui/words.ts";
import type { Host, Mode, View } from "./mode.ts";
import { mayLackRule, puzzleScene, verdictMessage, verdictScene } from "./puzzle.ts";

const EXAMPLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

const WELCOME: Message = {
  title: "Enter your puzzle",
  tone: "plain",
  sentences: [
    "Pick a cell and then a digit, paste the puzzle as text, or take a photo of it. It is checked as you go.",
    "Then see the solution, play it with hints, or have every step explained.",
  ],
};

const CANDIDATES = "Each cell shows the digits that it holds in some solution.";

/** The true candidates, once they are asked for. With neither member, they are being sought. */
interface Candidates {
  marks?: Marks;
  failure?: string;
}

export class Enter implements Mode {
  #showsSolution = false;
  #candidates: Candidates | undefined;
  /** Until the last cell is typed, several solutions are to be expected, and are no fault. */
  #isTyping = false;
  /** The last message about a verdict. It stays while the next is on its way, to avoid a flicker. */
  #message: Message | undefined;

  readonly #solve = button("#solve", () => {
    if (this.#isSearching) return this.app.checker.stop();
    if (this.app.verdict?.status === "undecided") return this.app.checkAgain();
    this.#hideCandidates();
    this.#showsSolution = !this.#showsSolution;
    return this.app.render();
  });
  readonly #showCandidates = button("#candidates", () => this.#toggleCandidates());
  readonly #play = button("#start-playing", () => this.app.switchTo("play"));
  readonly #clear = button("#clear", () => this.app.open(EMPTY, "Grid cleared."));

  constructor(private readonly app: Host) {
    button("#example", () => app.open({ ...EMPTY, givens: EXAMPLE }, "Example opened."));
  }

  leave(): void {
    this.#showsSolution = false;
    this.#candidates = undefined;
    this.#isTyping = false;
  }

  write(digit: number | null): void {
    const { game, board } = this.app;
    if (game.variant) return;
    const isTyping = (digit !== null || this.#isTyping) && board.selected < game.givens.length - 1;
    this.app.change({ ...game, givens: withDigit(game.givens, board.selected, digit) });
    this.#isTyping = isTyping;
    this.app.render();
  }

  /** Typing moves on as it does in text, so that a puzzle can be typed as 81 keys. */
  press(event: KeyboardEvent): boolean {
    const { game, board } = this.app;
    if (game.variant) return false;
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
    const { game, verdict, checker } = this.app;
    const solution = this.#showsSolution ? verdict?.solution : null;
    const candidates = this.#candidates;
    const isUndecided = verdict?.status === "undecided";
    const maySolve = verdict?.solution !== null || isUndecided;
    const solve = solution ? "Hide solution" : isUndecided ? "Search on" : "Solve";
    const hide = candidates?.marks || candidates?.failure ? "Hide" : "Cancel";
    setText(this.#solve, this.#isSearching ? "Stop" : solve);
    setText(this.#play, hasWork(game) ? "Resume game" : "Play it");
    setText(this.#showCandidates, candidates ? hide : "Candidates");
    setEnabled(this.#solve, maySolve || this.#isSearching);
    setEnabled(this.#play, maySolve || mayLackRule(game));
    setEnabled(this.#showCandidates, maySolve);
    setEnabled(this.#clear, hasPuzzle(game) || hasWork(game));

    const isEarly = this.#isTyping && verdict?.status === "multiple" && !solution;
    const checking: Message = { title: "Checking…", tone: "busy" };
    if (!hasPuzzle(game)) this.#message = WELCOME;
    else if (isEarly) this.#message = earlyMessage(verdictMessage(game, verdict));
    else if (verdict) this.#message = verdictMessage(game, verdict);
    else if (checker.isSlow || game.variant || !this.#message) this.#message = checking;

    const scene = candidates?.marks
      ? puzzleScene(game, null, candidates.marks)
      : verdictScene(game, isEarly ? undefined : verdict, solution);
    const message = solution ? solvedMessage(this.#message) : this.#message;
    const detail = describePuzzle(game, verdict?.difficulty);
    return {
      scene: { ...scene, editable: game.variant ? undefined : "all" },
      message: candidates ? { ...candidatesMessage(candidates), detail } : message,
      parts: [
        "tools",
        game.variant ? "" : "keypad",
        "enter",
        hasPuzzle(game) ? "entered" : "welcome",
      ],
    };
  }

  /** Only a variant can take long enough to need stopping. */
  get #isSearching(): boolean {
    return this.app.game.variant !== undefined && this.app.checker.isSlow;
  }

  #hideCandidates(): void {
    this.app.channel.cancel();
    this.#candidates = undefined;
  }

  async #toggleCandidates(): Promise<void> {
    const asked: Candidates | undefined = this.#candidates ? undefined : {};
    this.#hideCandidates();
    [this.#candidates, this.#showsSolution] = [asked, false];
    this.app.render();
    if (!asked) return;
    asked.failure = await loadFullEngine();
    if (this.#candidates !== asked) return;
    if (!asked.failure) asked.marks = await this.app.channel.ask("candidates", this.app.game);
    if (!asked.marks) asked.failure ??= "the puzzle has no solution";
    this.app.render();
  }
}

function candidatesMessage({ marks, failure }: Candidates): Message {
  if (failure)
    return { title: "Cannot show candidates", tone: "bad", sentences: [sentence(failure)] };
  if (marks) return { title: "True candidates", tone: "idea", sentences: [CANDIDATES] };
  return { title: "Finding the candidates…", tone: "busy" };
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
