// The dialog for a new puzzle or an earlier game.

import type { Level } from "ninefold/core";
import type { App } from "../app.ts";
import type { Channel } from "../engine/channel.ts";
import { pictureOf } from "../engine/rules.ts";
import type { Game } from "../engine/types.ts";
import { boardOf, filled, sameGame } from "../game/game.ts";
import { button, create, find } from "./dom.ts";
import { counted } from "./words.ts";

export function offerNewPuzzles(app: App, channel: Channel): void {
  const dialog = find("#new-dialog", HTMLDialogElement);
  const progress = find("#new-progress");

  async function make(level: Level): Promise<void> {
    progress.textContent = `Making ${level.startsWith("e") ? "an" : "a"} ${level} puzzle…`;
    const game = await channel.ask("generate", level);
    dialog.close();
    app.open(game, `New ${level} puzzle.`, "play");
  }

  function earlierGame(game: Game): HTMLElement {
    const left = 81 - filled(boardOf(game)).length;
    const title = create("strong", "", left === 0 ? "Filled in" : `${counted(left, "cell")} to go`);
    const clues = create("span", "", counted(filled(game.givens).length, "clue"));
    const choice = create("button", "choice", thumbnail(game), title, clues);
    choice.addEventListener("click", () => {
      dialog.close();
      app.open(game, "Back to an earlier game.");
    });
    return choice;
  }

  function show(): void {
    const games = app.session.shelf.filter((game) => !sameGame(game, app.game));
    find("#earlier").hidden = games.length === 0;
    find("#earlier-games").replaceChildren(...games.map(earlierGame));
    progress.textContent = "";
    dialog.showModal();
  }

  for (const opener of ["#new", "#welcome-new", "#play-new", "#obstacle-new"]) button(opener, show);
  dialog.querySelectorAll<HTMLButtonElement>("#levels button").forEach((choice, index) => {
    choice.style.setProperty("--lit", String(index + 1));
    choice.addEventListener("click", () => void make(choice.value as Level));
  });
  dialog.addEventListener("close", () => channel.cancel());
}

/** The pattern of a game's givens and entries, to know it by. */
function thumbnail(game: Game): HTMLElement {
  const { side, squares } = pictureOf(game);
  const inks = squares.map(({ digit, given }) => (given ? "given" : digit ? "entry" : ""));
  const element = create("span", "thumbnail", ...inks.map((ink) => create("i", ink)));
  element.style.setProperty("--cells", String(side));
  return element;
}
