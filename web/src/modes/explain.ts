// The whole path from the givens to the solution. Its first steps show while the rest are found.

import type { PathStep } from "ninefold/core";
import type { Message } from "../ui/card.ts";
import { button, create, find, setEnabled, setText } from "../ui/dom.ts";
import { capitalised, counted } from "../ui/words.ts";
import type { Host, Mode, View } from "./mode.ts";
import { needsPuzzle, onlyClassic } from "./obstacle.ts";
import { puzzleScene } from "./puzzle.ts";
import { viewStep } from "./step.ts";

export class Explain implements Mode {
  #steps: PathStep<true>[] = [];
  /** The puzzle's rating, which comes after the last step. */
  #end: string | undefined;
  #isWorking = true;
  /** The step on show. One past the last is the solved grid. */
  #index = 0;

  readonly #slider = find("#path-slider", HTMLInputElement);
  readonly #profile = find("#path-profile");
  readonly #back = button("#path-back", () => this.#go(this.#index - 1));
  readonly #next = button("#path-next", () => this.#go(this.#index + 1));
  readonly #hardest = button("#path-hardest", () => {
    const hardness = this.#steps.map(({ view }) => view.hardness);
    this.#go(hardness.indexOf(Math.max(...hardness)));
  });
  readonly #stop = button("#path-stop", () => {
    if (this.#isWorking) return this.#halt();
    this.#isWorking = true;
    this.app.render();
    return this.start();
  });

  constructor(private readonly app: Host) {
    this.#slider.addEventListener("input", () => this.#go(this.#slider.valueAsNumber));
    // The board and the tabs have their own use for the arrow keys, but not after a mere click.
    document.addEventListener("click", ({ detail }) => {
      const isElsewhere = document.activeElement?.closest("#grid, #tabs");
      if (detail > 0 && isElsewhere && !this.#next.closest("[hidden]")) this.#next.focus();
    });
  }

  reset(): void {
    this.#steps = [];
    this.#end = undefined;
    this.#isWorking = true;
    this.#index = 0;
    this.#profile.replaceChildren();
  }

  obstacle(): Message | undefined {
    if (this.app.game.variant) return onlyClassic("Explain");
    return needsPuzzle(this.app, "conflict", "unsolvable", "multiple", "unfinished");
  }

  /** After a stop it starts from the givens again, and passes over the steps that it has. */
  async start(): Promise<void> {
    if (!this.#isWorking || !this.app.verdict) return;
    let found = await this.app.channel.ask("startPath", this.app.game);
    for (let index = 0; "technique" in found; index += 1) {
      if (index === this.#steps.length) this.#add(found);
      // oxlint-disable-next-line no-await-in-loop -- each step follows from the one before.
      found = await this.app.channel.ask("advancePath");
    }
    this.#end = found.end;
    this.#halt();
  }

  press({ key, target }: KeyboardEvent): boolean {
    const moves: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
    const move = moves[key];
    if (move === undefined || target === this.#slider) return false;
    this.#go(this.#index + move);
    return true;
  }

  view(): View {
    const [end, step] = [this.#end, this.#steps.at(this.#index)];
    const place = `Step ${this.#index + 1}${end ? ` of ${this.#steps.length}` : ""}`;
    this.#showControls(step ? `${place}: ${step.title}` : "Solved");
    const parts = ["explain", end ? "rated" : "rating"];
    if (step) {
      const { scene, message } = viewStep(step, place, () => this.app.render());
      return { scene: { ...scene, ink: "solved" }, message, parts: [...parts, "step"] };
    }

    const scene = puzzleScene(this.app.game, end ? this.app.verdict?.solution : null);
    return { scene, message: this.#withoutStep(), parts };
  }

  get #last(): number {
    return this.#end ? this.#steps.length : Math.max(0, this.#steps.length - 1);
  }

  #add(step: PathStep<true>): void {
    this.#steps.push(step);
    const bar = create("i");
    bar.style.setProperty("--hardness", String(step.view.hardness));
    this.#profile.append(bar);
    this.app.renderSoon();
  }

  #halt(): void {
    this.app.channel.cancel();
    this.#isWorking = false;
    this.app.render();
  }

  #go(index: number): void {
    this.#index = Math.max(0, Math.min(index, this.#last));
    this.app.render();
  }

  #showControls(position: string): void {
    const end = this.#end;
    const steps = counted(this.#steps.length, "step");
    const progress = this.#isWorking ? `${steps} so far…` : `Stopped after ${steps}`;
    const level = this.app.verdict?.difficulty?.level;
    const rating = end && (level ? `${capitalised(level)} · rated ${end}` : "Nothing to solve");
    setText(find("#path-rating"), rating ?? progress);
    setText(this.#stop, this.#isWorking ? "Stop" : "Continue");
    setEnabled(this.#back, this.#index > 0);
    setEnabled(this.#next, this.#index < this.#last);
    setEnabled(this.#hardest, this.#steps.length > 0);
    this.#slider.max = String(this.#last);
    this.#slider.valueAsNumber = this.#index;
    this.#slider.setAttribute("aria-valuetext", position);
    [...this.#profile.children].forEach((bar, index) => {
      bar.className = index < this.#index ? "done" : index === this.#index ? "current" : "";
    });
  }

  /** What the card says before the first step has come, and after the last. */
  #withoutStep(): Message {
    if (this.#isWorking) return { title: "Finding the first step…", tone: "busy" };
    if (!this.#end) return { title: "Stopped", tone: "plain" };
    const uses = new Map<string, number>();
    for (const { title } of this.#steps) uses.set(title, (uses.get(title) ?? 0) + 1);
    const sentences = [...uses].map(([title, count]) => `${title} × ${count}`);
    const detail = `In ${counted(this.#steps.length, "step")}`;
    return { title: "Solved", tone: "good", detail, sentences };
  }
}
