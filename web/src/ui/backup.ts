// Exporting the games to a file, and importing them from one.

import { readFile, writeFile } from "../game/file.ts";
import { hasPuzzle } from "../game/game.ts";
import type { Store } from "../game/storage.ts";
import { button, find, offerFiles } from "./dom.ts";
import { counted } from "./words.ts";

/** Several times what a browser's storage holds. */
const LARGEST_MB = 20;

export function offerBackups(store: Store, onImport: () => void): void {
  const outcome = find("#backup-outcome");

  function exportGames(): string {
    const histories = store.all().filter(({ game }) => hasPuzzle(game));
    if (histories.length === 0) return "There are no games to export yet.";
    const href = URL.createObjectURL(
      new Blob([writeFile(histories)], { type: "application/json" }),
    );
    const download = `ninefold-games-${new Date().toISOString().slice(0, 10)}.json`;
    Object.assign(document.createElement("a"), { href, download }).click();
    // A browser may ask where to save it before it reads it.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return `Exported ${counted(histories.length, "game")}.`;
  }

  async function importGames(file: File): Promise<string> {
    const isTooLarge = file.size > LARGEST_MB * 1e6;
    const reading = isTooLarge
      ? { error: `it is larger than the limit of ${LARGEST_MB} MB` }
      : readFile(await file.text());
    if ("error" in reading) return `This file cannot be imported: ${reading.error}.`;
    const { histories, flawed } = reading;
    const known = store.add(histories).filter((it, index) => it !== histories[index]).length;
    onImport();
    return [
      `Imported ${counted(histories.length - known, "game")}.`,
      known > 0 && `${counted(known, "was", "were")} here already.`,
      flawed > 0 && `${counted(flawed, "game")} could not be read whole.`,
      store.hasUnsaved && "Storage is full or blocked, so keep the file.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  button("#export", () => (outcome.textContent = exportGames()));
  offerFiles("#import", async (file) => (outcome.textContent = await importGames(file)));
}
