import { seeds } from "./grammar.ts";

/** By the engine's error code. */
export const errors = {
  "illegal-move": ({ house, reason }: { house: number; reason: "empty" | "must-feed" | "single-seed" }): string =>
    ({
      empty: `House ${house} is empty.`,
      "must-feed": `The other row is empty and must be fed. House ${house} does not reach it.`,
      "single-seed": `House ${house} has a single seed. Play a house with more.`,
    })[reason],
  "game-over": (): string => "The game is over.",
  "wrong-total": ({ total, needed }: { total: number; needed: number }): string =>
    `The board has ${seeds(total)}, and needs exactly ${needed}.`,
  "too-many-seeds": ({ total, most }: { total: number; most: number }): string =>
    `The board has ${seeds(total)}, and holds at most ${most}.`,
  "position-fields": ({ found }: { found: number }): string =>
    `A position has 15 parts (12 houses, 2 stores, then S or N). This one has ${found}.`,
  "position-count": ({ field, value }: { field: number; value: string }): string =>
    `Part ${field}, “${value}”, is not a possible number of seeds.`,
  "position-side": ({ value }: { value: string }): string => `A position ends with S or N, not “${value}”.`,
  unknown: (): string => "Something went wrong.",
};
