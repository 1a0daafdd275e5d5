// Opening a puzzle's text or picture: pasted or dropped anywhere on the page, or through a dialog.

import type { App } from "../app.ts";
import type { Channel } from "../engine/channel.ts";
import { loadFullEngine } from "../engine/module.ts";
import type { Reading } from "../engine/types.ts";
import { samePuzzle } from "../game/game.ts";
import { readVariantLink, variantLinkIn, withoutFullStop } from "../game/link.ts";
import { button, find, offerFiles } from "./dom.ts";
import type { PhotoDialog } from "./photo.ts";
import type { Toast } from "./toast.ts";
import { numeral, sentence } from "./words.ts";

const LONGEST_TEXT = 10_000_000;
const TOO_LONG = `the text is longer than the limit of ${numeral(LONGEST_TEXT)} characters`;
/** A box holding much more than this makes a browser stutter. */
const LONGEST_SHOWN = 20_000;
const UNCHECKED = "offline, only the grid was read, so any other rules in the text are left out";

/** Text with no room for a rule: at most 81 cells, alone or in this page's link. */
const isPlain = (text: string): boolean =>
  /^\S*#p=[\d.]+$/.test(text.trim()) ||
  (!/[a-z]/i.test(text) && text.replaceAll(/[^\d.]/g, "").length <= 81);

/** Too many cells for a smaller grid, so the classic engine's complaint stands. */
const isCutShort = (text: string): boolean => /^[\d.]{65,80}$/.test(text.replaceAll(/\s/g, ""));

// A system that does not know HEIC gives such a file no type.
const isPicture = ({ type, name }: File): boolean =>
  type.startsWith("image/") || /\.hei[cf]$/i.test(name);

export function offerPasting(app: App, channel: Channel, toast: Toast, photo: PhotoDialog): void {
  const dialog = find("#paste-dialog", HTMLDialogElement);
  const box = find("#paste-text", HTMLTextAreaElement);
  const problem = find("#paste-problem");
  const progress = find("#paste-progress");
  /** Counts the texts, and the closings of the dialog. Only the latest may open. */
  let turn = 0;

  function show(text: string, error: string): void {
    box.value = text.length > LONGEST_SHOWN ? "" : text;
    box.setAttribute("aria-invalid", String(error !== ""));
    if (!dialog.open) dialog.showModal();
    problem.textContent = error && sentence(error);
    box.focus();
  }

  /** The classic engine would take a jigsaw for its givens, so only plain text is left to that. */
  async function read(text: string, isWanted: () => boolean): Promise<Reading | undefined> {
    const packed = variantLinkIn(text);
    if (packed !== undefined) return readVariantLink(packed);
    const plain = isPlain(text) ? await channel.ask("read", text) : undefined;
    if (plain && ("game" in plain || isCutShort(text))) return plain;
    const failure = await loadFullEngine();
    if (!isWanted()) return undefined;
    const reading = await channel.ask("read", text);
    if (!failure) return reading;
    if ("game" in reading) return { ...reading, warnings: [UNCHECKED] };
    return {
      error: `${failure}. Without it only a classic puzzle opens, and this is none: ${reading.error}`,
    };
  }

  async function open(text: string): Promise<void> {
    const mine = (turn += 1);
    if (text.length > LONGEST_TEXT) return show("", TOO_LONG);
    progress.textContent = "Reading…";
    const reading = await toast.during(
      "Reading the puzzle…",
      read(withoutFullStop(text), () => turn === mine),
    );
    if (!reading || turn !== mine) return;
    progress.textContent = "";
    if ("error" in reading) return show(text, reading.error);
    dialog.close();
    box.value = problem.textContent = "";
    box.ariaInvalid = "false";
    const { game, count, warnings } = reading;
    const news = count > 1 ? `Pasted the first of ${numeral(count)} puzzles.` : "Puzzle pasted.";
    // The app tells its news only if there is a puzzle to go back to.
    if (count > 1) toast.tell(news);
    app.open(game, news);
    app.board.focus();
    if (warnings.length > 0) {
      toast.warn(warnings.map(sentence).join(" "), () => samePuzzle(app.game, game));
    }
  }

  async function openFile(file: File): Promise<void> {
    if (isPicture(file)) {
      dialog.close();
      return photo.open(file);
    }
    photo.close();
    if (file.size > LONGEST_TEXT) return show("", TOO_LONG);
    const text = await textOf(file);
    return text === undefined ? show("", "the file cannot be read") : open(text);
  }

  const isBehindDialog = (): boolean =>
    document.querySelector("dialog[open]:not(#paste-dialog, #photo-dialog)") !== null;

  // Text under repair is still in the box when it is opened again.
  button("#paste", () => {
    dialog.showModal();
    box.focus();
  });
  button("#paste-open", () => open(box.value));
  offerFiles("#paste-file", openFile);
  dialog.addEventListener("close", () => {
    turn += 1;
    progress.textContent = "";
    channel.cancel();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    const file = event.clipboardData?.files.item(0);
    // Cells from a spreadsheet come with a picture of them, and a file may come with its name.
    const isFile = file && (text === "" || text.includes(file.name));
    const isForBox = dialog.open && text.length <= LONGEST_SHOWN;
    if (isBehindDialog() || (!isFile && (isForBox || photo.isOpen))) return;
    event.preventDefault();
    void (isFile ? openFile(file) : open(text));
  });
  // What is dragged off the page itself is no puzzle.
  document.addEventListener("dragstart", (event) => dialog.open || event.preventDefault());
  // Left to itself, the browser would show a dropped file in place of the page.
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file && event.target === box) return;
    event.preventDefault();
    if (isBehindDialog()) return;
    if (file) void openFile(file);
    else if (!photo.isOpen) void open(event.dataTransfer?.getData("text") ?? "");
  });
}

/** Unlike `file.text()`, this reads UTF-16 too. */
const textOf = (file: File): Promise<string | undefined> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(reader.result?.toString()));
    reader.readAsText(file);
  });
