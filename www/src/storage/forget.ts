// Takes deleted pupils out of what is stored, as each format declares.
import { type Departure, type Format, isOfPupil, isOfTab } from "./format.ts";
import { GAME_FORMATS } from "./formats/index.ts";
import { GUEST, ownerOf, type Store } from "./store.ts";

/** Removes their own values from the device or from this tab, set aside or not, and their traces from the others'. */
export function forgetPupils(store: Store, lifetime: "device" | "tab", departure: Departure): void {
  const area = store.area(lifetime);
  const remaining = new Set([GUEST.id]);
  for (const key of area.keys()) {
    const { owner } = ownerOf(key.replace(/^aside:\d+:/, ""));
    if (departure.isKnown(owner)) remaining.add(owner);
    else area.set(key, null);
  }
  for (const format of GAME_FORMATS.filter((each) => each.forget && isOfTab(each) === (lifetime === "tab")))
    for (const owner of isOfPupil(format) ? remaining : [GUEST.id]) forgetIn(store.of(owner), format, departure);
}

function forgetIn(store: Store, format: Format<unknown>, departure: Departure): void {
  for (const [id, before] of store.entries(format)) {
    const after = format.forget?.(before, departure);
    if (JSON.stringify(before) === JSON.stringify(after)) continue;
    if (after === undefined) store.remove(format, id);
    else store.write(format, after, id);
  }
}
