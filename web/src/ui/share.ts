// The dialog that gives a link to the puzzle.

import type { App } from "../app.ts";
import { linkTo } from "../game/link.ts";
import { button, find } from "./dom.ts";

export function offerSharing(app: App): void {
  const link = find("#share-link", HTMLInputElement);
  const outcome = find("#share-outcome");

  async function copy(): Promise<void> {
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      outcome.textContent = "Link copied.";
    } catch {
      outcome.textContent = "The link is selected, ready for you to copy.";
    }
  }

  button("#share-copy", copy);
  button("#share", async () => {
    link.value = await linkTo(app.game);
    outcome.textContent = "";
    find("#share-dialog", HTMLDialogElement).showModal();
    return copy();
  });
}
