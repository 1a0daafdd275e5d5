// The dialog that shows a picture beside the grid as it was read, to be confirmed or mended. The open
// game is not touched until the player opens the new one.

import type { App } from "../app.ts";
import { GridView } from "../board/grid.ts";
import { symbolsOf } from "../board/scene.ts";
import { cellsOf } from "../engine/convert.ts";
import { clashes, pictureOf } from "../engine/rules.ts";
import type { Cell, Game } from "../engine/types.ts";
import {
  BLANK,
  EMPTY,
  boardOf,
  digitsIn,
  filled,
  hasPuzzle,
  hasWork,
  nameOf,
  withDigit,
} from "../game/game.ts";
import { readPicture } from "../photo/reader.ts";
import { button, digitOf, find, offerFiles, setEnabled, setText } from "./dom.ts";
import { Keypad } from "./keypad.ts";
import { counted, sentence } from "./words.ts";

const SEVERAL = "The picture has several grids. If you meant another, crop it.";
const ALL_GIVEN = "Every digit was taken as a given. Mark any of your own with My entry.";
/** Few puzzles have more givens than this. */
const MANY_GIVENS = 40;

export class PhotoDialog {
  readonly #dialog = find("#photo-dialog", HTMLDialogElement);
  readonly #grid = new GridView(find("#photo-grid"), () => this.#select());
  readonly #keypad = new Keypad(find("#photo-keypad"), (digit) => this.#write(digit));
  readonly #confirm = button("#photo-confirm", () => this.#next());
  readonly #open = button("#photo-open", () => this.#openGame());
  readonly #given = button("#photo-given", () => this.#makeGiven(true));
  readonly #entry = button("#photo-entry", () => this.#makeGiven(false));
  #reading = new AbortController();
  #game: Game = EMPTY;
  /** The cells that are still to be confirmed. */
  #unsure: Cell[] = [];
  #corrected: Cell[] = [];
  /** What the selected cell's digit is, or will be. */
  #isGiven = true;

  constructor(private readonly app: App) {
    button("#photo", () => this.#show("choosing", ""));
    button("#photo-blank", () => this.#write(null));
    for (const id of ["#photo-camera", "#photo-file"]) offerFiles(id, (file) => this.open(file));
    this.#dialog.addEventListener("close", () => this.isOpen || this.#reading.abort());
    this.#dialog.addEventListener("keydown", (event) => this.#press(event));
    const cells = find("#photo-cells");
    cells.addEventListener("click", ({ x, y }) => {
      const { left, top, width } = cells.getBoundingClientRect();
      const [column, row] = [x - left, y - top].map((at) => Math.floor((9 * at) / width));
      this.#grid.select(9 * row + column);
    });
  }

  get isOpen(): boolean {
    return this.#dialog.open;
  }

  close(): void {
    this.#dialog.close();
  }

  async open(file: File): Promise<void> {
    this.#reading.abort();
    const { signal } = (this.#reading = new AbortController());
    this.#show("reading", "Reading the picture…");
    const reading = await readPicture(file, signal);
    if (signal.aborted) return;
    if ("error" in reading) return this.#show("failed", sentence(reading.error));

    const { photo, picture } = reading;
    for (const canvas of this.#dialog.querySelectorAll("canvas")) {
      [canvas.width, canvas.height] = [picture.width, picture.height];
      canvas.getContext("2d")?.putImageData(picture, 0, 0);
    }
    this.#game = { ...EMPTY, givens: photo.puzzle, entries: photo.entries };
    [this.#unsure, this.#corrected] = [cellsOf(photo.doubtful), cellsOf(photo.corrected)];
    const isAllGiven = !hasWork(this.#game) && filled(photo.puzzle).length > MANY_GIVENS;
    this.#show("checking", photo.grids > 1 ? SEVERAL : isAllGiven ? ALL_GIVEN : "");
    this.#grid.resize(9);
    this.#grid.select(this.#unsure.at(0) ?? 0);
    this.#select();
    (this.#unsure.length > 0 ? this.#confirm : this.#open).focus();
  }

  #show(stage: "choosing" | "reading" | "failed" | "checking", note: string): void {
    this.#dialog.dataset.stage = stage;
    find("#photo-choose").hidden = stage === "checking";
    find("#photo-check").hidden = stage !== "checking";
    if (!this.isOpen) this.#dialog.showModal();
    find("#photo-note").textContent = note;
  }

  get #digit(): number {
    return digitsIn(boardOf(this.#game))[this.#grid.selected];
  }

  #select(): void {
    this.#isGiven = this.#game.entries[this.#grid.selected] === BLANK;
    this.#render();
  }

  #makeGiven(isGiven: boolean): void {
    this.#isGiven = isGiven;
    this.#write(this.#digit || null);
  }

  #write(digit: number | null): void {
    const [{ givens, entries }, cell] = [this.#game, this.#grid.selected];
    this.#game = {
      ...EMPTY,
      givens: withDigit(givens, cell, this.#isGiven ? digit : null),
      entries: withDigit(entries, cell, this.#isGiven ? null : digit),
    };
    this.#corrected = this.#corrected.filter((it) => it !== cell);
    this.#render();
  }

  /** Takes the selected cell as right, and goes on to the next that is unsure. */
  #next(): void {
    const cell = this.#grid.selected;
    this.#unsure = this.#unsure.filter((it) => it !== cell);
    this.#grid.select(this.#unsure.find((it) => it > cell) ?? this.#unsure.at(0) ?? cell);
    this.#render();
    if (this.#unsure.length === 0) this.#open.focus();
  }

  #press(event: KeyboardEvent): void {
    if (this.#dialog.dataset.stage !== "checking" || event.ctrlKey || event.metaKey) return;
    const digit = ["Backspace", "Delete"].includes(event.key) ? 0 : digitOf(event);
    if (digit !== undefined) this.#write(digit || null);
  }

  #openGame(): void {
    this.close();
    this.app.open(this.#game, "Puzzle read from the picture.");
    this.app.board.focus();
  }

  #render(): void {
    const [game, cell, left] = [this.#game, this.#grid.selected, this.#unsure.length];
    const flags = { unsure: this.#unsure, clash: clashes(game) };
    const picture = pictureOf(game);
    this.#grid.draw({ picture, ink: "entry", flags, editable: "all" });
    this.#keypad.show(symbolsOf(picture));
    this.#dialog.style.setProperty("--row", String(Math.floor(cell / 9)));
    this.#dialog.style.setProperty("--column", String(cell % 9));

    const content = this.#digit ? `${this.#isGiven ? "a given" : "your"} ${this.#digit}` : "blank";
    const why = this.#corrected.includes(cell) ? " It was corrected, to give one solution." : "";
    const isUnsure = this.#unsure.includes(cell);
    const name = nameOf(cell, 9);
    setText(
      find("#photo-left"),
      left > 0 ? `${counted(left, "ringed cell")} to check` : "No cell is in doubt",
    );
    setText(
      find("#photo-cell"),
      isUnsure ? `Is ${name} ${content}?${why}` : `Cell ${name} is ${content}.`,
    );
    setText(this.#confirm, isUnsure || left === 0 ? "That’s right" : "Next ring");
    setEnabled(this.#confirm, left > 0);
    setEnabled(this.#open, hasPuzzle(game));
    this.#confirm.classList.toggle("primary", left > 0);
    this.#open.classList.toggle("primary", left === 0);
    this.#given.ariaPressed = String(this.#isGiven);
    this.#entry.ariaPressed = String(!this.#isGiven);
  }
}
