// Holds the session and its verdict, and keeps the page in step with them.
//
//   input → mode → app.change → session → saved, checked → app.render → mode.view → board and card

import { BoardView } from "./board/view.ts";
import { Channel } from "./engine/channel.ts";
import type { Game, Verdict } from "./engine/types.ts";
import { hasPuzzle, hasWork, sameGame, samePuzzle } from "./game/game.ts";
import { dropLink } from "./game/link.ts";
import type { Change, Direction, ModeName, Session } from "./game/session.ts";
import { changed, travelled } from "./game/session.ts";
import { Store } from "./game/storage.ts";
import { Enter } from "./modes/enter.ts";
import { Explain } from "./modes/explain.ts";
import type { Host, Mode } from "./modes/mode.ts";
import { Obstacle } from "./modes/obstacle.ts";
import { Play } from "./modes/play.ts";
import { Watch } from "./modes/watch.ts";
import { Card } from "./ui/card.ts";
import { button, find, setEnabled, setText } from "./ui/dom.ts";
import { Tabs } from "./ui/tabs.ts";
import type { Toast } from "./ui/toast.ts";
import { describePuzzle } from "./ui/words.ts";

/** A check that takes longer than this shows "Checking…". */
const SLOW_CHECK_MS = 200;

export class App implements Host {
  readonly board = new BoardView(() => this.render());
  readonly channel: Channel;
  session: Session;
  verdict: Verdict | undefined;
  isCheckSlow = false;

  readonly #store = new Store((message) => this.toast.warn(message));
  readonly #checker: Channel;
  readonly #modes: Record<ModeName, Mode> = {
    enter: new Enter(this),
    play: new Play(this),
    explain: new Explain(this),
    watch: new Watch(this),
  };
  readonly #obstacle = new Obstacle(this);
  readonly #card = new Card();
  readonly #tabs = new Tabs((mode) => this.switchTo(mode));
  readonly #undo = button("#undo", () => this.travel("past"));
  readonly #redo = button("#redo", () => this.travel("future"));
  #slowCheck: number | undefined;
  #nextRender = 0;

  constructor(
    engine: WebAssembly.Module,
    private readonly toast: Toast,
  ) {
    this.#checker = new Channel(engine);
    this.channel = new Channel(engine);
    this.session = this.#store.load();
    void this.#check();
    this.#openMode();
  }

  get game(): Game {
    return this.session.game;
  }

  get mode(): Mode {
    return this.#obstacle.message ? this.#obstacle : this.#modes[this.session.mode];
  }

  change(change: Change, game: Game): void {
    this.#update(changed(this.session, change, game, this.session.mode));
  }

  switchTo(mode: ModeName): void {
    this.#update({ ...this.session, mode });
  }

  open(game: Game, news: string, mode?: ModeName): void {
    const before = this.game;
    const known = hasPuzzle(game) && !hasWork(game) ? [before, ...this.session.shelf] : [];
    const opened = known.find((other) => samePuzzle(other, game)) ?? game;
    mode ??= hasWork(opened) ? "play" : "enter";
    this.#update(changed(this.session, "puzzle", opened, mode));
    this.board.select(0);
    if (hasPuzzle(before) && !sameGame(before, opened)) this.offerUndo(news);
  }

  offerUndo(news: string): void {
    this.toast.tell(news, () => this.travel("past"));
  }

  /** Undoes a change, or redoes one. */
  travel(to: Direction): void {
    if (this.#allows(to)) this.#update(travelled(this.session, to));
  }

  render(): void {
    const focused = document.activeElement;
    const { scene, message, parts } = this.mode.view();
    this.board.draw(scene);
    this.#card.show(message);
    this.#tabs.show(this.session.mode);
    setEnabled(this.#undo, this.#allows("past"));
    setEnabled(this.#redo, this.#allows("future"));
    setEnabled(find("#share"), hasPuzzle(this.game));
    const caption = hasPuzzle(this.game) ? describePuzzle(this.game, this.verdict?.difficulty) : "";
    setText(find("#caption"), caption);

    document.body.dataset.parts = parts.join(" ");
    for (const part of document.querySelectorAll<HTMLElement>("[data-part]")) {
      part.hidden = !parts.includes(part.dataset.part ?? "");
    }
    // The keyboard would lose its place on a button that has just gone.
    if (focused?.closest("[hidden]")) this.board.focus();
  }

  renderSoon(): void {
    cancelAnimationFrame(this.#nextRender);
    this.#nextRender = requestAnimationFrame(() => this.render());
  }

  /** Givens are locked outside the mode that enters them, against undo too. */
  #allows(to: Direction): boolean {
    const change = this.session[to].at(-1)?.change;
    return change !== undefined && (change !== "clue" || this.session.mode === "enter");
  }

  #update(session: Session): void {
    const before = this.session;
    const isSameGame = sameGame(session.game, before.game);
    if (isSameGame && session.mode === before.mode) return;
    if (!isSameGame) this.toast.withdrawUndo();
    this.session = this.#store.save(session);
    this.#reset(this.#modes[before.mode]);
    if (!samePuzzle(session.game, before.game)) {
      dropLink();
      void this.#check();
    }
    this.#openMode();
  }

  async #check(): Promise<void> {
    this.verdict = undefined;
    this.#slowCheck ??= window.setTimeout(() => {
      this.isCheckSlow = true;
      this.render();
    }, SLOW_CHECK_MS);
    this.verdict = await this.#checker.ask("verdict", this.game);
    clearTimeout(this.#slowCheck);
    this.#slowCheck = undefined;
    this.isCheckSlow = false;
    this.#openMode();
  }

  #reset(mode: Mode): void {
    this.channel.cancel();
    mode.reset?.();
  }

  #openMode(): void {
    const mode = this.#modes[this.session.mode];
    this.#obstacle.message = mode.obstacle?.();
    if (this.#obstacle.message) this.#reset(mode);
    else if (this.verdict) mode.start?.();
    this.render();
  }
}
