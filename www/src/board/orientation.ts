/** The board is always drawn with "south" at the bottom. To show North there, everything is turned on its way in. */
import type { Side, Step } from "../engine/index.ts";
import { isStore, PITS, STORE } from "./pits.ts";

/** Each of these is its own inverse, so it also turns a press back. */
export function turnedPit(pit: number, bottom: Side): number {
  if (bottom === "south") return pit;
  return isStore(pit) ? STORE.south + STORE.north - pit : (pit + 6) % 12;
}

export const turnedSide = (side: Side, bottom: Side): Side => (side === bottom ? "south" : "north");

export const turnedPits = (pits: readonly number[], bottom: Side): number[] =>
  PITS.map((pit) => pits[turnedPit(pit, bottom)] ?? 0);

export function turnedStep(step: Step, bottom: Side): Step {
  return {
    ...step,
    ...("pit" in step && { pit: turnedPit(step.pit, bottom) }),
    ...("store" in step && { store: turnedPit(step.store, bottom) }),
  };
}
