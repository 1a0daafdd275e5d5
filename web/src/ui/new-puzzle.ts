// The dialog for a new puzzle or an earlier game.

import type { Level } from "ninefold/core";
import type { App } from "../app.ts";
import type { Channel } from "../engine/channel.ts";
import { offerBackups } from "./backup.ts";
import { button, find } from "./dom.ts";
import { EarlierGames } from "./earlier-games.ts";

export function offerNewPuzzles(app: App, channel: Channel, rater: Channel): void {
  const dialog = find("#new-dialog", HTMLDialogElement);
  const progress = find("#new-progress");
  const earlier = new EarlierGames(app, rater, () => dialog.close());

  async function make(level: Level): Promise<void> {
    progress.textContent = `Making ${level.startsWith("e") ? "an" : "a"} ${level} puzzle…`;
    const game = await channel.ask("generate", level);
    dialog.close();
    app.open(game, `New ${level} puzzle.`, "play");
    app.board.focus();
  }

  function show(): void {
    earlier.show();
    progress.textContent = "";
    find("#backup-outcome").textContent = "";
    dialog.showModal();
  }

  offerBackups(app.store, () => earlier.show());
  for (const opener of ["#new", "#welcome-new", "#play-new", "#obstacle-new"]) button(opener, show);
  dialog.querySelectorAll<HTMLButtonElement>("#levels button").forEach((choice, index) => {
    choice.style.setProperty("--lit", String(index + 1));
    choice.addEventListener("click", () => void make(choice.value as Level));
  });
  dialog.addEventListener("close", () => {
    channel.cancel();
    rater.cancel();
  });
}
