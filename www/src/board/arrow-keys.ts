/** Where the arrow keys lead on the board. */
import { COLUMNS, columnOf, isStore, pitAt, STORE, sideOf } from "./pits.ts";

/** The pits in reading order. */
export const PITS_AS_SEEN = [
  STORE.north,
  ...COLUMNS.map((column) => pitAt("north", column)),
  ...COLUMNS.map((column) => pitAt("south", column)),
  STORE.south,
];

/** On a board on end, an arrow does what this one does on a board that lies. */
export const STANDING_KEYS: Record<string, string> = {
  ArrowDown: "ArrowRight",
  ArrowUp: "ArrowLeft",
  ArrowLeft: "ArrowDown",
  ArrowRight: "ArrowUp",
};

/** The index in a row of `length` that a key leads to, or `null` for any other key. */
export function along(key: string, index: number, length: number): number | null {
  const next = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: length - 1 }[key];
  return next === undefined ? null : (next + length) % length;
}

/** Left and right go through the pits in reading order; up and down cross the board. */
export function pitAfterKey(key: string, pit: number): number | null {
  if (key === "ArrowUp" || key === "ArrowDown") {
    const side = key === "ArrowUp" ? "north" : "south";
    if (sideOf(pit) === side) return STORE[side];
    if (isStore(pit)) return pitAt(sideOf(pit), pit === STORE.north ? 0 : 5);
    return pitAt(side, columnOf(pit));
  }
  const index = along(key, PITS_AS_SEEN.indexOf(pit), PITS_AS_SEEN.length);
  return index === null ? null : (PITS_AS_SEEN[index] ?? null);
}
