// Starts the page.

import { App } from "./app.ts";
import { Cancelled, Channel } from "./engine/channel.ts";
import { loadEngine } from "./engine/module.ts";
import { samePuzzle } from "./game/game.ts";
import { readLink } from "./game/link.ts";
import { placeOfTab } from "./game/place.ts";
import { Card } from "./ui/card.ts";
import { button, find } from "./ui/dom.ts";
import { listenForInput } from "./ui/input.ts";
import { offerNewPuzzles } from "./ui/new-puzzle.ts";
import { offerPasting } from "./ui/paste.ts";
import { offerSharing } from "./ui/share.ts";
import { Toast } from "./ui/toast.ts";

const toast = new Toast();

function start(engine: WebAssembly.Module): void {
  const app = new App(engine, toast);
  listenForInput(app);
  offerPasting(app, new Channel(engine), toast);
  offerNewPuzzles(app, new Channel(engine), new Channel(engine));
  offerSharing(app);
  button("#print", () => window.print());
  button("#help", () => find("#help-dialog", HTMLDialogElement).showModal());
  addEventListener("popstate", () => {
    // An empty board is never saved, so a place without a game or a link is one.
    const place = placeOfTab();
    if (place && !location.hash && !app.returnTo(place)) app.showEmpty(place.mode);
    else followAddress(app);
  });
  followAddress(app);
  // Without one, as on a site without HTTPS, the page only needs its network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

/** After a load, a link, Back or Forward. */
function followAddress(app: App): void {
  const place = placeOfTab();
  if (place && app.returnTo(place)) return;
  history.replaceState(null, "");
  followLink(app);
  app.notePlace();
}

function followLink(app: App): void {
  const reading = readLink();
  if (!reading) return;
  if ("error" in reading) {
    const { hash } = location;
    return toast.warn(
      `This link cannot be opened: ${reading.error}.`,
      () => location.hash === hash,
    );
  }
  if (samePuzzle(reading.game, app.game)) return;
  app.open(reading.game, "Puzzle opened from the link.");
}

function apologise(): void {
  const sentences = [
    "Reload the page to try again. It needs WebAssembly with SIMD, as in Chrome, Edge, Firefox and Safari since 2023, and must come from a web server.",
  ];
  new Card().show({ title: "The engine did not load", tone: "bad", sentences });
}

addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Cancelled) event.preventDefault();
  else toast.warn(`Something went wrong: ${String(event.reason)}`);
});

void loadEngine().then(start, apologise);
