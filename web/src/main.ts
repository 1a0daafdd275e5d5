// Starts the page.

import { App } from "./app.ts";
import { Cancelled, Channel } from "./engine/channel.ts";
import { loadEngine } from "./engine/module.ts";
import type { Reading } from "./engine/types.ts";
import { readClassicLink, readVariantLink, variantLinkIn } from "./game/link.ts";
import { placeOfTab } from "./game/place.ts";
import { Card } from "./ui/card.ts";
import { button, find } from "./ui/dom.ts";
import { listenForInput } from "./ui/input.ts";
import { offerNewPuzzles } from "./ui/new-puzzle.ts";
import { offerPasting } from "./ui/paste.ts";
import { PhotoDialog } from "./ui/photo.ts";
import { offerSharing } from "./ui/share.ts";
import { Toast } from "./ui/toast.ts";

const toast = new Toast();

function start(): void {
  const app = new App(toast);
  listenForInput(app);
  offerPasting(app, new Channel(), toast, new PhotoDialog(app));
  offerNewPuzzles(app, new Channel(), new Channel());
  offerSharing(app);
  button("#print", () => window.print());
  button("#help", () => find("#help-dialog", HTMLDialogElement).showModal());
  addEventListener("popstate", () => followHistory(app));
  followAddress(app);
  // Without one, as on a site without HTTPS, the page only needs its network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => undefined);
}

/** After a link, Back or Forward. */
function followHistory(app: App): void {
  const place = placeOfTab();
  if (!place || location.hash) followAddress(app);
  // An empty board is never saved, so a place without a game or a link is one.
  else if (!app.returnTo(place)) app.showEmpty(place.mode);
}

function followAddress(app: App): void {
  const place = placeOfTab();
  if (place && app.returnTo(place)) return;
  history.replaceState(null, "");
  const packed = variantLinkIn(location.hash);
  if (packed !== undefined) return void followVariantLink(app, packed);
  const reading = readClassicLink();
  if (reading) followLink(app, reading);
  app.notePlace();
}

/** One that fails gets no place in the tab's history, so that a reload tries it again. */
async function followVariantLink(app: App, packed: string): Promise<void> {
  const { hash } = location;
  const reading = await toast.during("Opening the link…", readVariantLink(packed));
  if (location.hash === hash) followLink(app, reading);
}

function followLink(app: App, reading: Reading): void {
  if ("game" in reading) return app.openLink(reading.game);
  const { hash } = location;
  toast.warn(`This link cannot be opened: ${reading.error}.`, () => location.hash === hash);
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
