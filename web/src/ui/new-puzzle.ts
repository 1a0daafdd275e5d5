// The dialog for a new puzzle or an earlier game.

import type { Level } from "ninefold/core";
import type { App } from "../app.ts";
import { Cancelled, type Channel } from "../engine/channel.ts";
import { loadFullEngine } from "../engine/module.ts";
import type { Order } from "../engine/types.ts";
import { offerBackups } from "./backup.ts";
import { button, find, setText } from "./dom.ts";
import { EarlierGames } from "./earlier-games.ts";
import { sentence } from "./words.ts";

export function offerNewPuzzles(app: App, channel: Channel, rater: Channel): void {
  const dialog = find("#new-dialog", HTMLDialogElement);
  const kind = find("#new-kind", HTMLFormElement);
  const progress = find("#new-progress");
  const cancel = button("#new-cancel", () => stop());
  const earlier = new EarlierGames(app, rater, () => dialog.close());
  /** Counts the orders and their cancellings. Only the latest may go on. */
  let turn = 0;

  /** There is none for a classic puzzle. */
  function orderedKind(): Order["kind"] {
    const choices = new FormData(kind);
    const [size, rules] = [Number(choices.get("size")), choices.getAll("rule").map(String)];
    return size === 9 && rules.length === 0 ? undefined : ({ size, rules } as Order["kind"]);
  }

  function say(text: string, isMaking = false): void {
    progress.textContent = text;
    cancel.hidden = !isMaking;
  }

  function stop(): void {
    turn += 1;
    channel.cancel();
    say("");
  }

  async function make(order: Order): Promise<void> {
    stop();
    const [mine, { level }] = [turn, order];
    say(`Making ${level.startsWith("e") ? "an" : "a"} ${level} puzzle…`, true);
    progress.scrollIntoView({ block: "nearest" });
    const failure = order.kind && (await loadFullEngine());
    if (turn !== mine) return;
    try {
      if (failure) throw new Error(failure);
      const game = await channel.ask("generate", order);
      dialog.close();
      app.open(game, `New ${level} puzzle.`, "play");
      app.board.focus();
    } catch (error) {
      if (error instanceof Cancelled || !(error instanceof Error)) throw error;
      say(sentence(`no puzzle was made: ${error.message}`));
      progress.scrollIntoView({ block: "nearest" });
    }
  }

  function showKind(): void {
    const ordered = orderedKind();
    find("#levels").classList.toggle("variant", ordered !== undefined);
    setText(find("#new-rules"), ordered?.rules.join(", ") || "none");
  }

  function show(): void {
    earlier.show();
    showKind();
    say("");
    find("#backup-outcome").textContent = "";
    dialog.showModal();
  }

  offerBackups(app.store, () => earlier.show());
  for (const opener of ["#new", "#welcome-new", "#play-new", "#obstacle-new"]) button(opener, show);
  kind.addEventListener("change", () => {
    stop();
    showKind();
  });
  kind.addEventListener("submit", (event) => event.preventDefault());
  dialog.querySelectorAll<HTMLButtonElement>("#levels button").forEach((choice, index) => {
    choice.style.setProperty("--lit", String(index + 1));
    choice.addEventListener("click", () => {
      void make({ level: choice.value as Level, kind: orderedKind() });
    });
  });
  dialog.addEventListener("close", () => {
    stop();
    rater.cancel();
  });
}
