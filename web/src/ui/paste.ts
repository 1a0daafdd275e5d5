// Pasting a puzzle: anywhere on the page, or into a box for those with no keyboard.

import type { App } from "../app.ts";
import type { Channel } from "../engine/channel.ts";
import { withoutFullStop } from "../game/link.ts";
import { button, find } from "./dom.ts";
import type { Toast } from "./toast.ts";
import { capitalised, numeral } from "./words.ts";

const LONGEST_TEXT = 10_000_000;
/** A box holding much more than this makes a browser stutter. */
const LONGEST_SHOWN = 20_000;

export function offerPasting(app: App, channel: Channel, toast: Toast): void {
  const dialog = find("#paste-dialog", HTMLDialogElement);
  const box = find("#paste-text", HTMLTextAreaElement);
  const problem = find("#paste-problem");

  function show(text: string, error: string): void {
    box.value = text.length > LONGEST_SHOWN ? "" : text;
    box.setAttribute("aria-invalid", String(error !== ""));
    if (!dialog.open) dialog.showModal();
    problem.textContent = error && `${capitalised(error)}.`;
    box.focus();
  }

  async function open(text: string): Promise<void> {
    if (text.length > LONGEST_TEXT) {
      return show("", `the text is longer than the limit of ${numeral(LONGEST_TEXT)} characters`);
    }
    const reading = await channel.ask("read", withoutFullStop(text));
    if ("error" in reading) return show(text, reading.error);
    dialog.close();
    box.value = problem.textContent = "";
    box.ariaInvalid = "false";
    const { game, count } = reading;
    const news = count > 1 ? `Pasted the first of ${numeral(count)} puzzles.` : "Puzzle pasted.";
    // The app tells its news only if there is a puzzle to go back to.
    if (count > 1) toast.tell(news);
    app.open(game, news);
    app.board.focus();
  }

  // Text under repair is still in the box when it is opened again.
  button("#paste", () => {
    dialog.showModal();
    box.focus();
  });
  button("#paste-open", () => open(box.value));
  dialog.addEventListener("close", () => channel.cancel());
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const isForBox = dialog.open && text.length <= LONGEST_SHOWN;
    if (isForBox || document.querySelector("dialog[open]:not(#paste-dialog)")) return;
    event.preventDefault();
    void open(text);
  });
}
