// Playing: entries and pencil marks on locked givens, with checks and hints.

import { indexOfCell } from "ninefold/core";
import type { Scene } from "../board/scene.ts";
import { withWork } from "../engine/convert.ts";
import { enter, erase, pencilIn, toggleMark, withoutEntries } from "../engine/marks.ts";
import { clashes, isSolved, peers, pictureOf } from "../engine/rules.ts";
import type { Game, Mistakes } from "../engine/types.ts";
import { BLANK, boardOf, filled, hasWork, restarted } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, digitOf, find, setEnabled, setText } from "../ui/dom.ts";
import { counted, describePuzzle } from "../ui/words.ts";
import { type OpenHint, viewHint } from "./hint.ts";
import type { Host, Mode, View } from "./mode.ts";
import { needsPuzzle } from "./obstacle.ts";

/** What the player last asked for. Any move puts it away. */
type Help =
  | { kind: "none" | "waiting" }
  | { kind: "check"; mistakes: Mistakes }
  | ({ kind: "hint" } & OpenHint);

const NOT_FOR_SUKAKU = "A pencil-mark puzzle can be solved, explained and watched, but not played.";
const SOLVED = "Every digit is right. Well done.";
const STUCK = "Stuck? A hint first says only where to look. Check finds any mistakes.";
const NOT_UNIQUE = "This puzzle has several solutions, so there are no hints for it.";

export class Play implements Mode {
  #help: Help = { kind: "none" };
  #usesPencil = false;

  readonly #hint = button("#hint", () => this.#hintFurther());
  readonly #check = button("#check", () =>
    ["hint", "waiting"].includes(this.#help.kind) ? this.#closeHelp() : this.#checkEntries(),
  );
  readonly #pencil = button("#pencil", () => this.#togglePencil());
  readonly #restart = button("#restart", () => {
    this.app.change(restarted(this.app.game));
    this.app.offerUndo("Game restarted.");
  });

  constructor(private readonly app: Host) {
    button("#pencil-in", () => app.change(pencilIn(app.game)));
  }

  leave(): void {
    this.#help = { kind: "none" };
  }

  obstacle(): Message | undefined {
    if (!this.app.game.sukaku) return needsPuzzle(this.app, "conflict", "unsolvable");
    return { title: "Not for playing", tone: "plain", sentences: [NOT_FOR_SUKAKU] };
  }

  write(digit: number | null, asMark = this.#usesPencil): void {
    const { game, board } = this.app;
    if (game.givens[board.selected] !== BLANK) return;
    this.app.change(written(game, board.selected, digit, asMark));
  }

  press(event: KeyboardEvent): boolean {
    // Each of these keys toggles something, which would flicker while it is held.
    if (event.repeat) return false;
    const digit = digitOf(event);
    // Letters are shortcuts only on the board, where they cannot be pressed by mistake.
    const letter = this.app.board.hasFocus ? event.key.toLowerCase() : "";
    const isShifted = event.shiftKey && event.key !== String(digit);
    if (digit) this.write(digit, this.#usesPencil !== isShifted);
    else if (digit === 0 || ["Backspace", "Delete"].includes(event.key)) this.write(null);
    else if (event.key === "Escape") this.#closeHelp();
    else if (letter === "p" || letter === " ") this.#togglePencil();
    else if (letter === "h") this.#hint.click();
    else if (letter === "c") void this.#checkEntries();
    else return false;
    return true;
  }

  view(): View {
    const { game, verdict } = this.app;
    const help = this.#help;
    const scene = this.#scene();
    const hint = help.kind === "hint" ? viewHint(help, scene, () => this.app.render()) : undefined;

    setText(this.#hint, hint?.action ?? "Hint");
    setText(this.#check, hint ? "Close" : help.kind === "waiting" ? "Cancel" : "Check");
    setEnabled(this.#hint, help.kind !== "waiting" && verdict?.status === "unique");
    setEnabled(this.#restart, hasWork(game));
    this.#pencil.setAttribute("aria-pressed", String(this.#usesPencil));
    find("#keypad").classList.toggle("pencil", this.#usesPencil);
    return {
      scene: hint?.scene ?? scene,
      message: hint?.message ?? this.#message(scene),
      parts: ["keypad", "play", isSolved(game) ? "won" : "playing"],
    };
  }

  #scene(): Scene {
    const { game, board } = this.app;
    const digits = boardOf(game);
    const flags = {
      clash: clashes(digits),
      wrong: this.#help.kind === "check" ? this.#help.mistakes.cells : [],
      peer: peers(board.selected),
      twin: filled(digits).filter((cell) => digits[cell] === digits[board.selected]),
    };
    return { picture: pictureOf(game), ink: "entry", flags, editable: "blanks" };
  }

  #message({ flags }: Scene): Message {
    const { game, verdict } = this.app;
    const help = this.#help;
    const detail = describePuzzle(game, verdict?.difficulty);
    if (isSolved(game)) return { title: "Solved", tone: "good", detail, sentences: [SOLVED] };
    if (help.kind === "waiting") return { title: "Thinking…", tone: "busy", detail };
    if (help.kind === "check") {
      const { cells, sentences } = help.mistakes;
      return cells.length === 0
        ? { title: "All right so far", tone: "good", detail, sentences }
        : { title: counted(cells.length, "mistake"), tone: "bad", detail, sentences };
    }
    const title = `${counted(81 - filled(boardOf(game)).length, "cell")} to go`;
    if (flags?.clash?.length) {
      return { title, tone: "bad", detail, sentences: ["The underlined digits clash."] };
    }
    const advice = verdict && verdict.status !== "unique" ? NOT_UNIQUE : STUCK;
    return { title, tone: "plain", detail, sentences: [advice] };
  }

  #show(help: Help): void {
    this.#help = help;
    this.app.render();
  }

  #closeHelp(): void {
    this.app.channel.cancel();
    this.#show({ kind: "none" });
  }

  #togglePencil(): void {
    this.#usesPencil = !this.#usesPencil;
    this.app.render();
  }

  async #checkEntries(): Promise<void> {
    this.#show({ kind: "check", mistakes: await this.app.channel.ask("mistakes", this.app.game) });
  }

  async #hintFurther(): Promise<void> {
    const help = this.#help;
    if (help.kind !== "hint") {
      this.#show({ kind: "waiting" });
      const hint = await this.app.channel.ask("hint", this.app.game);
      if ("mistakes" in hint) this.#show({ kind: "check", mistakes: hint.mistakes });
      else this.#offer(hint.steps);
    } else if (help.stage === "step") {
      const [{ placements, view }, ...rest] = help.steps;
      this.app.change(withWork(this.app.game, view.after));
      for (const { cell } of placements) this.app.board.select(indexOfCell(cell));
      this.#offer(rest);
    } else {
      this.#show({ ...help, stage: help.stage === "where" ? "technique" : "step" });
    }
  }

  #offer(steps: OpenHint["steps"]): void {
    this.#show(steps.length > 0 ? { kind: "hint", steps, stage: "where" } : { kind: "none" });
  }
}

/** Writing the digit that a cell already has takes it out again, as with a pencil mark. */
function written(game: Game, cell: number, digit: number | null, asMark: boolean): Game {
  if (digit === null) return erase(game, cell);
  if (asMark) return toggleMark(game, cell, digit);
  if (game.entries[cell] === String(digit)) return withoutEntries(game, [cell]);
  return enter(game, cell, digit);
}
