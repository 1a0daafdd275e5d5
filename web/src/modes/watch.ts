// Textbook backtracking, animated. The worker runs the search, a frame's worth of events at a time.

import { type TraceFrame, indexOfCell } from "ninefold/core";
import type { Scene } from "../board/scene.ts";
import type { Game } from "../engine/types.ts";
import { withDigit } from "../game/game.ts";
import type { Message } from "../ui/card.ts";
import { button, find, setEnabled, setText } from "../ui/dom.ts";
import { counted, numeral } from "../ui/words.ts";
import type { Host, Mode, View } from "./mode.ts";
import { needsPuzzle, onlyClassic } from "./obstacle.ts";
import { puzzleScene } from "./puzzle.ts";

/** Events a second, for each stop of the slider. */
const SPEEDS = [1, 3, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
/** A slow device or a hidden tab lets the search fall behind, and not catch up in one leap. */
const LONGEST_FRAME_MS = 100;

const METHOD =
  "The textbook method tries 1 to 9 in the first blank cell, moves on when a digit fits, and takes its last digit back when none does.";

export class Watch implements Mode {
  #frame: TraceFrame | undefined;
  /** The handle of the next animation frame, while the search runs. */
  #animation: number | undefined;
  /** The events that are due and not yet asked for. */
  #due = 0;
  #isAsking = false;

  readonly #slider = find("#speed", HTMLInputElement);
  readonly #run = button("#run", () => {
    if (this.#animation === undefined) this.#tick(performance.now(), 1);
    else this.#pause();
    this.app.render();
  });
  readonly #step = button("#step", () => {
    this.#pause();
    this.#due += 1;
    return this.#catchUp();
  });

  constructor(private readonly app: Host) {
    this.#slider.max = String(SPEEDS.length - 1);
    this.#slider.addEventListener("input", () => app.render());
    button("#rewind", () => {
      this.reset();
      return this.start();
    });
  }

  leave(): void {
    this.#pause();
  }

  reset(): void {
    this.app.searchChannel.cancel();
    this.#pause();
    this.#frame = undefined;
    this.#due = 0;
    this.#isAsking = false;
  }

  obstacle(): Message | undefined {
    return this.app.game.variant ? onlyClassic("Watch") : needsPuzzle(this.app, "conflict");
  }

  async start(): Promise<void> {
    if (this.#frame) return;
    this.#frame = await this.app.searchChannel.ask("startSearch", this.app.game);
    this.app.render();
    await this.#catchUp();
  }

  view(): View {
    const frame = this.#frame;
    const isRunning = this.#animation !== undefined;
    const speed = `${counted(this.#speed, "step")} a second`;
    setText(this.#run, isRunning ? "Pause" : frame?.tries && !this.#isOver ? "Resume" : "Start");
    setEnabled(this.#run, !this.#isOver);
    setEnabled(this.#step, !this.#isOver);
    setText(find("#speed-value"), speed);
    this.#slider.setAttribute("aria-valuetext", speed);
    const counts = { tries: frame?.tries, undos: frame?.undos, guesses: frame?.engine_guesses };
    for (const [name, count] of Object.entries(counts)) {
      setText(find(`#${name}`), count === undefined ? "–" : numeral(count));
    }
    return {
      scene: sceneOf(this.app.game, frame),
      message: { ...messageOf(frame), isQuiet: isRunning },
      parts: ["watch"],
    };
  }

  get #speed(): number {
    return SPEEDS[this.#slider.valueAsNumber];
  }

  get #isOver(): boolean {
    const event = this.#frame?.event;
    return event === "solved" || event === "unsolvable";
  }

  #tick(time: number, events: number): void {
    this.#animation = requestAnimationFrame((now) => {
      this.#tick(now, (Math.max(0, now - time) * this.#speed) / 1000);
    });
    const most = Math.max(1, (LONGEST_FRAME_MS * this.#speed) / 1000);
    this.#due = Math.min(this.#due + events, most);
    void this.#catchUp();
  }

  #pause(): void {
    if (this.#animation === undefined) return;
    cancelAnimationFrame(this.#animation);
    this.#animation = undefined;
    this.#due = 0;
  }

  /** Only one question is out at a time, as a second would cancel the first. */
  async #catchUp(): Promise<void> {
    const events = Math.floor(this.#due);
    if (this.#isAsking || !this.#frame || events === 0) return;
    this.#due -= events;
    this.#isAsking = true;
    this.#frame = await this.app.searchChannel.ask("advanceSearch", events);
    this.#isAsking = false;
    if (this.#isOver) this.#pause();
    this.app.render();
    void this.#catchUp();
  }
}

function sceneOf(game: Game, frame: TraceFrame | undefined): Scene {
  if (frame?.cell === undefined) return puzzleScene(game, frame?.grid);
  const { event, digit, blocker } = frame;
  const cell = indexOfCell(frame.cell);
  const clash = blocker === null ? [] : [indexOfCell(blocker)];
  const rejected = event === "undo" || blocker !== null ? [cell] : [];
  const flags = { trying: [cell], rejected, clash };
  return { ...puzzleScene(game, withDigit(frame.grid, cell, digit)), flags };
}

function messageOf(frame: TraceFrame | undefined): Message {
  const sentences = [frame ? sentenceOf(frame) : METHOD];
  if (frame?.event === "solved") return { title: "Solved", tone: "good", sentences };
  if (frame?.event === "unsolvable") return { title: "No solution", tone: "bad", sentences };
  if (frame && frame.event !== "start") sentences.push(METHOD);
  return { title: "Backtracking", tone: "plain", sentences };
}

function sentenceOf({ event, cell, digit, blocker }: TraceFrame): string {
  switch (event) {
    case "start":
      return METHOD;
    case "try":
      return blocker === null
        ? `Try ${digit} in ${cell}: it fits.`
        : `Try ${digit} in ${cell}: ${blocker} already has it.`;
    case "place":
      return `Write ${digit} in ${cell}, and move on.`;
    case "undo":
      return `A dead end: undo the ${digit} in ${cell}.`;
    case "solved":
      return "Every cell is filled. The ninefold engine deduces all that it can before each guess, which is why it needs so few.";
    case "unsolvable":
      return "Every way of filling the grid has been tried, and none works.";
  }
}
