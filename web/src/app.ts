// Holds the open game, and keeps the page, the store and the address in step with it.
//
//   input → mode → app.change → history → saved, checked → app.render → mode.view → board and card

import { symbolsOf } from "./board/scene.ts";
import { BoardView } from "./board/view.ts";
import { Channel } from "./engine/channel.ts";
import { Checker } from "./engine/checker.ts";
import type { Game, Verdict } from "./engine/types.ts";
import { EMPTY, digitsIn, hasPuzzle, hasWork, sameGame, samePuzzle, sideOf } from "./game/game.ts";
import { type Direction, type History, begun, changed, isClue, travelled } from "./game/history.ts";
import { dropLink } from "./game/link.ts";
import { type ModeName, type Place, leavePlace, placeOfTab, replacePlace } from "./game/place.ts";
import { Store } from "./game/storage.ts";
import { Enter } from "./modes/enter.ts";
import { Explain } from "./modes/explain.ts";
import type { Host, Mode } from "./modes/mode.ts";
import { Obstacle, needsEngine } from "./modes/obstacle.ts";
import { Play } from "./modes/play.ts";
import { rulesOf } from "./modes/puzzle.ts";
import { Watch } from "./modes/watch.ts";
import { Card } from "./ui/card.ts";
import { button, find, setEnabled } from "./ui/dom.ts";
import { Keypad } from "./ui/keypad.ts";
import { showLegend } from "./ui/legend.ts";
import { showParagraphs } from "./ui/prose.ts";
import { Tabs } from "./ui/tabs.ts";
import type { Toast } from "./ui/toast.ts";
import { describePuzzle } from "./ui/words.ts";

export class App implements Host {
  readonly board = new BoardView(() => this.render());
  readonly channel = new Channel();
  readonly searchChannel = new Channel();
  readonly store = new Store((message, holds) => this.toast.warn(message, holds));
  readonly checker = new Checker(() => this.#openMode());

  #history: History;
  #modeName: ModeName;
  readonly #modes: Record<ModeName, Mode> = {
    enter: new Enter(this),
    play: new Play(this),
    explain: new Explain(this),
    watch: new Watch(this),
  };
  readonly #obstacle = new Obstacle(this);
  readonly #card = new Card();
  readonly #keypad = new Keypad(find("#keypad"), (digit) => this.mode.write?.(digit));
  readonly #tabs = new Tabs((mode) => this.switchTo(mode));
  readonly #undo = button("#undo", () => this.travel("past"));
  readonly #redo = button("#redo", () => this.travel("future"));
  #nextRender = 0;

  constructor(private readonly toast: Toast) {
    const last = this.store.load();
    const place = [placeOfTab(), last].find((it) => it && this.store.takeUp(it.id));
    this.#history = (place && this.store.takeUp(place.id)) ?? begun(EMPTY);
    this.#modeName = place?.mode ?? "enter";
    this.checker.start(this.game);
    this.#openMode();
    addEventListener("storage", () => this.#followOtherTabs());
    // A tab that the browser had put to sleep has missed those events.
    document.addEventListener("visibilitychange", () => this.#followOtherTabs());
  }

  get game(): Game {
    return this.#history.game;
  }

  get verdict(): Verdict | undefined {
    return this.checker.verdict;
  }

  get mode(): Mode {
    return this.#obstacle.message ? this.#obstacle : this.#modes[this.#modeName];
  }

  checkAgain(): void {
    this.checker.start(this.game, Infinity);
    this.#openMode();
  }

  change(game: Game): void {
    if (sameGame(game, this.game)) return;
    this.#save(changed(this.#history, game), this.#modeName);
  }

  switchTo(mode: ModeName): void {
    this.#go(this.#history, mode);
  }

  open(game: Game, news: string, mode?: ModeName): void {
    const history = this.#historyOf(game);
    if (history.id !== this.#history.id) leavePlace();
    this.#visit(history, news, mode);
  }

  /** The link has made its own entry in the tab's history. */
  openLink(game: Game): void {
    if (samePuzzle(game, this.game)) return this.notePlace();
    this.#visit(this.#historyOf(game), "Puzzle opened from the link.");
  }

  /** Opens a game of the store. */
  resume(id: string, news: string): void {
    const history = this.store.takeUp(id);
    if (!history) return;
    leavePlace();
    this.#visit(history, news);
  }

  /** Goes where the tab's history says. Returns whether that game is still there. */
  returnTo({ id, mode }: Place): boolean {
    const history = this.store.takeUp(id);
    if (history) this.#go(history, mode);
    return history !== undefined;
  }

  showEmpty(mode: ModeName): void {
    this.#go(begun(EMPTY), mode);
  }

  /** Makes the tab's history say where it is. */
  notePlace(): void {
    const place = { id: this.#history.id, mode: this.#modeName };
    replacePlace(place);
    this.store.savePlace(place);
    this.toast.withdrawStale();
  }

  offerUndo(news: string): void {
    this.toast.tell(news, () => this.travel("past"));
  }

  /** Undoes a change of the open game, or redoes one. A move is undone where it can be seen. */
  travel(to: Direction): void {
    if (!this.#allows(to)) return;
    this.#save(travelled(this.#history, to), isClue(this.#history[to].at(-1)) ? "enter" : "play");
  }

  render(): void {
    const focused = document.activeElement;
    const game = this.checker.canDraw ? this.game : EMPTY;
    this.board.resize(sideOf(game));
    const { scene, message, parts } = this.mode.view();
    const rules = rulesOf(game);
    this.board.draw(scene);
    this.#card.show({ ...message, rules });
    const marked = game.variant ? digitsIn(game.marks[this.board.selected]) : [];
    this.#keypad.show(symbolsOf(scene.picture), marked);
    showLegend(scene);
    this.#tabs.show(this.#modeName);
    setEnabled(this.#undo, this.#allows("past"));
    setEnabled(this.#redo, this.#allows("future"));
    setEnabled(find("#erase"), parts.includes("keypad"));
    setEnabled(find("#share"), hasPuzzle(this.game));
    const caption = hasPuzzle(game) ? [describePuzzle(game, this.verdict?.difficulty)] : [];
    showParagraphs(find("#caption"), [...caption, ...rules]);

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

  /** Givens are locked outside the mode that enters them, against undo too. So is a game out of sight. */
  #allows(to: Direction): boolean {
    const step = this.#history[to].at(-1);
    if (!step || !this.checker.canDraw) return false;
    return !isClue(step) || this.#modeName === "enter";
  }

  /** The one that the game has already, or else a new one. */
  #historyOf(game: Game): History {
    const isSame = hasWork(game) ? sameGame : samePuzzle;
    const known = [this.#history, ...(hasPuzzle(game) ? this.store.all() : [])];
    const found = known.find((other) => isSame(other.game, game));
    if (found) return this.store.takeUp(found.id) ?? found;
    const history = begun(game);
    if (hasPuzzle(game)) this.store.save(history);
    return history;
  }

  /** Comes to another game, from which Back and the notice both lead to this one. */
  #visit(history: History, news: string, mode?: ModeName): void {
    const [before, modeBefore] = [this.#history, this.#modeName];
    const isAnother = history.id !== before.id;
    this.#go(history, mode ?? (hasWork(history.game) ? "play" : "enter"));
    this.board.select(0);
    if (!isAnother || !hasPuzzle(before.game)) return;
    this.toast.tell(news, () => {
      leavePlace();
      this.returnTo({ id: before.id, mode: modeBefore });
    });
  }

  #followOtherTabs(): void {
    const history = this.store.takeUp(this.#history.id);
    if (history) this.#show(history, this.#modeName);
  }

  #save(history: History, mode: ModeName): void {
    if (!samePuzzle(history.game, this.game)) dropLink();
    this.store.save(history);
    this.#go(history, mode);
  }

  #go(history: History, mode: ModeName): void {
    this.#show(history, mode);
    this.notePlace();
  }

  #show(history: History, mode: ModeName): void {
    const [before, modeBefore] = [this.game, this.#modeName];
    [this.#history, this.#modeName] = [history, mode];
    const isSameGame = sameGame(this.game, before);
    const isSamePuzzle = samePuzzle(this.game, before);
    // In another mode the card needs the notice's room.
    if (!isSameGame || mode !== modeBefore) this.toast.withdrawUndo();
    // Only Play shows the player's work, so the other modes carry on through another tab's moves.
    if (mode === modeBefore && (mode === "play" ? isSameGame : isSamePuzzle)) return this.render();
    this.#leave(this.#modes[modeBefore]);
    if (!isSamePuzzle) {
      for (const each of Object.values(this.#modes)) each.reset?.();
      this.checker.start(this.game);
    }
    this.#openMode();
  }

  #leave(mode: Mode): void {
    this.channel.cancel();
    mode.leave?.();
  }

  #openMode(): void {
    const mode = this.#modes[this.#modeName];
    this.#obstacle.message = needsEngine(this.checker) ?? mode.obstacle?.();
    if (this.#obstacle.message) this.#leave(mode);
    else if (this.verdict) mode.start?.();
    this.render();
  }
}
