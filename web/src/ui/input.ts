// Turns key presses into what the current mode does with them.

import type { App } from "../app.ts";
import { button, find } from "./dom.ts";
import { ignoreStrayTaps } from "./taps.ts";

export function listenForInput(app: App): void {
  ignoreStrayTaps();
  button("#erase", () => app.mode.write?.(null));

  // A click on the keypad or a tool leaves the focus on the board, so that the arrows still work.
  find("#controls").addEventListener("mousedown", (event) => event.preventDefault());

  document.addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && !document.querySelector("dialog[open]") && press(app, event)) {
      event.preventDefault();
    }
  });
}

/** Returns whether the key meant anything. */
function press(app: App, event: KeyboardEvent): boolean {
  const key = event.key.toLowerCase();
  if (event.altKey) return false;
  if (!event.ctrlKey && !event.metaKey) return app.mode.press?.(event) ?? false;
  if (key !== "y" && key !== "z") return false;
  app.travel(key === "y" || event.shiftKey ? "future" : "past");
  return true;
}
