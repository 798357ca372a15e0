/** What taps and keys on the board mean. */
import { COLUMNS, columnOf, isStore, pitAt, STORE, sideOf } from "./pits.ts";

export const DOUBLE_TAP_MILLIS = 350;
/** No finger presses twice as fast as this, but a whiteboard reports one touch again as a click. */
export const GHOST_MILLIS = 150;

/**
 * Tells the second half of a doubled tap from a new press. It goes by the spot, not the house, since
 * the first half may have turned the panel round and put the other player's house under the finger.
 */
export class TapFilter {
  #last: { spot: unknown; time: number; mouse: boolean } = { spot: null, time: 0, mouse: false };
  #mouse = false;

  /** Safari's clicks do not say what made them. */
  readonly notePointer = ({ pointerType }: PointerEvent): void => {
    this.#mouse = pointerType === "mouse";
  };

  /** `isAwaited` where the first press only asked for a second. */
  isEcho({ detail: clicks, timeStamp: time }: MouseEvent, spot: unknown, isAwaited = false): boolean {
    // A click made by a key or a screen reader has a count of 0.
    if (clicks === 0) return false;
    const isQuick = time - this.#last.time < (isAwaited ? GHOST_MILLIS : DOUBLE_TAP_MILLIS);
    // A mouse counts its own clicks, at the pace its user has set. Touch screens may not.
    const doubled = this.#mouse && this.#last.mouse ? clicks === 2 && !isAwaited : isQuick;
    if (doubled && spot === this.#last.spot) return true;
    this.#last = { spot, time, mouse: this.#mouse };
    return false;
  }
}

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

/** The place in a line of `length` that a key leads to, or `null` for any other key. */
export function along(key: string, place: number, length: number): number | null {
  const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: length - 1 }[key];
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
  const place = along(key, PITS_AS_SEEN.indexOf(pit), PITS_AS_SEEN.length);
  return place === null ? null : (PITS_AS_SEEN[place] ?? null);
}
