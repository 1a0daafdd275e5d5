// Where a browser tab is. Each entry of the tab's history holds a place, so that a reload, Back and
// Forward all come to the right game.

import { fieldsOf } from "./untrusted.ts";

export const MODES = ["enter", "play", "explain", "watch"] as const;
export type ModeName = (typeof MODES)[number];

export interface Place {
  /** The game's id. */
  readonly id: string;
  readonly mode: ModeName;
}

export const modeIn = (value: unknown): ModeName | undefined =>
  MODES.find((name) => name === fieldsOf(value).mode);

export function placeIn(value: unknown): Place | undefined {
  const [{ id }, mode] = [fieldsOf(value), modeIn(value)];
  return typeof id === "string" && mode ? { id, mode } : undefined;
}

export const placeOfTab = (): Place | undefined => placeIn(history.state);

/** The address stays as it is. */
export function replacePlace(place: Place): void {
  const old = placeOfTab();
  if (old?.id !== place.id || old.mode !== place.mode) history.replaceState(place, "");
}

/** Makes a new entry for the next place, without any link in its address. */
export function leavePlace(): void {
  history.pushState(null, "", location.pathname + location.search);
}
