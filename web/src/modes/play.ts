// Playing: entries and pencil marks on locked givens, with checks and hints.

import { indexOfCell } from "ninefold/core";
import { type Scene, symbolsOf } from "../board/scene.ts";
import { SLOW_MS } from "../engine/channel.ts";
import { withWork } from "../engine/convert.ts";
import { enter, erase, pencilIn, toggleMark, withoutEntries } from "../engine/marks.ts";
import { clashes, isSolved, peers, pictureOf } from "../engine/rules.ts";
import type { Game, Mistakes } from "../engine/types.ts";
import { BLANK, blanksLeft, boardOf, filled, hasWork, restarted, spelled } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, find, setEnabled, setText } from "../ui/dom.ts";
import { digitFor, symbolOf } from "../ui/keypad.ts";
import { counted, describePuzzle } from "../ui/words.ts";
import { type OpenHint, viewHint } from "./hint.ts";
import type { Host, Mode, View } from "./mode.ts";
import { needsPuzzle, onlyClassic } from "./obstacle.ts";
import { mayLackRule } from "./puzzle.ts";

/** What the player last asked for. Any move puts it away. */
type Help =
  | { kind: "none" | "waiting" | "no hint" }
  | { kind: "check"; mistakes: Mistakes }
  | ({ kind: "hint" } & OpenHint);

const NOT_FOR_SUKAKU = "A pencil-mark puzzle can be solved, explained and watched, but not played.";
const SOLVED = "Every digit is right. Well done.";
const STUCK = "Stuck? A hint first says only where to look. Check finds any mistakes.";
const NOT_UNIQUE = "This puzzle has several solutions, so there are no hints for it.";
const UNCHECKED = "By the rules that could be read it has no solution, so it cannot be checked.";
const BROKEN = "The grid is full, but it breaks a rule. Check finds the mistakes.";

/** Within this time, two figures in one cell are one number, where a puzzle has such numbers. */
const NUMBER_MS = 1000;

export class Play implements Mode {
  #help: Help = { kind: "none" };
  #usesPencil = false;
  /** The last symbol that was typed, and the game before and after it. */
  #typed?: { symbol: string; cell: number; time: number; before: Game; after: Game };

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
    if (mayLackRule(this.app.game)) return undefined;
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
    // Letters are shortcuts only on the board, where they cannot be pressed by mistake.
    const letter = this.app.board.hasFocus ? event.key.toLowerCase() : "";
    if (this.#type(event)) return true;
    if (symbolOf(event) === "0" || ["Backspace", "Delete"].includes(event.key)) this.write(null);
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
    setEnabled(
      this.#hint,
      help.kind !== "waiting" && (verdict?.status === "unique" || !!game.variant),
    );
    this.#hint.classList.toggle("primary", !game.variant);
    this.#check.classList.toggle("primary", !!game.variant);
    setEnabled(this.#check, help.kind === "waiting" || !this.#isUnsolvable);
    setEnabled(this.#restart, hasWork(game));
    this.#pencil.setAttribute("aria-pressed", String(this.#usesPencil));
    find("#keypad").classList.toggle("pencil", this.#usesPencil);
    return {
      scene: hint?.scene ?? scene,
      message: hint?.message ?? this.#message(scene),
      parts: ["tools", "keypad", "play", isSolved(game) ? "won" : "playing"],
    };
  }

  /** Such a puzzle is played only if one of its rules may have been misread. */
  get #isUnsolvable(): boolean {
    return ["unsolvable", "conflict"].includes(this.app.verdict?.status ?? "");
  }

  /** Returns whether the key was one of the puzzle's digits. Those go before any shortcut. */
  #type(event: KeyboardEvent): boolean {
    const { game, board } = this.app;
    const [cell, time, last] = [board.selected, event.timeStamp, this.#typed];
    const [symbol, symbols] = [symbolOf(event), symbolsOf(pictureOf(game))];
    const goesOn = last?.cell === cell && last.after === game && time - last.time < NUMBER_MS;
    const number = goesOn ? digitFor(last.symbol + symbol, symbols) : 0;
    const digit = number || digitFor(symbol, symbols);
    // The signs for a blank stay so where 0 is a digit.
    if (!digit || (/^[._-]$/.test(event.key) && !event.code.startsWith("Digit"))) return false;
    // Some layouts need Shift for a figure.
    const isShifted = event.shiftKey && !/^\d$/.test(event.key);
    const before = number && last ? last.before : game;
    if (game.givens[cell] === BLANK) {
      this.app.change(written(before, cell, digit, this.#usesPencil !== isShifted));
    }
    this.#typed = number ? undefined : { symbol, cell, time, before, after: this.app.game };
    return true;
  }

  #scene(): Scene {
    const { game, board } = this.app;
    const digits = boardOf(game);
    const flags = {
      clash: clashes(game),
      wrong: this.#help.kind === "check" ? this.#help.mistakes.cells : [],
      peer: peers(game, board.selected),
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
    if (help.kind === "no hint") return { ...onlyClassic("Hint"), detail };
    if (help.kind === "check") {
      const { cells, sentences } = help.mistakes;
      return cells.length === 0
        ? { title: "All right so far", tone: "good", detail, sentences }
        : { title: counted(cells.length, "mistake"), tone: "bad", detail, sentences };
    }
    const title = `${counted(blanksLeft(game), "cell")} to go`;
    if (this.#isUnsolvable) return { title, tone: "doubt", detail, sentences: [UNCHECKED] };
    if (flags?.clash?.length) {
      return { title, tone: "bad", detail, sentences: ["The underlined digits clash."] };
    }
    if (blanksLeft(game) === 0) return { title, tone: "bad", detail, sentences: [BROKEN] };
    // A variant's rules need the room.
    if (game.variant) return { title, tone: "plain", detail };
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
    if (this.#isUnsolvable) return;
    const slow = setTimeout(() => this.#show({ kind: "waiting" }), SLOW_MS);
    const asked = this.app.channel.ask("mistakes", this.app.game);
    this.#show({ kind: "check", mistakes: await asked.finally(() => clearTimeout(slow)) });
  }

  async #hintFurther(): Promise<void> {
    const help = this.#help;
    if (this.app.game.variant) {
      this.#show({ kind: "no hint" });
    } else if (help.kind !== "hint") {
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
  if (game.entries[cell] === spelled([digit])) return withoutEntries(game, [cell]);
  return enter(game, cell, digit);
}
