// What has been set aside. An older release sets aside what a newer one stored, so that may come to be read again.
import { ASIDE } from "./area.ts";
import { readKey, restore } from "./backup.ts";
import { valueIn } from "./format.ts";
import { LISTED_GAME, playable } from "./formats/games.ts";
import type { Store } from "./store.ts";

export const keysSetAside = (store: Store): string[] => store.area("device").keys(ASIDE);

export function deleteSetAside(store: Store, keys: readonly string[]): void {
  for (const key of keys) store.area("device").set(key, null);
}

/** Restores whatever this release can read, as from a backup. */
export function putBack(store: Store): void {
  const area = store.area("device");
  for (const asideKey of keysSetAside(store)) {
    const [key, text] = [asideKey.replace(/^aside:\d+:/, ""), area.get(asideKey) ?? ""];
    const format = readKey(key)?.format;
    // A game is set aside for moves that cannot be replayed too, which its schema alone does not show.
    const shape = format === LISTED_GAME ? playable(LISTED_GAME) : format;
    if (!shape || !(format?.merge || format?.isWork) || valueIn<unknown>(shape, text) === undefined) continue;
    if (typeof restore(store, { time: Date.now(), texts: { [key]: text } }) !== "string") area.set(asideKey, null);
  }
}
