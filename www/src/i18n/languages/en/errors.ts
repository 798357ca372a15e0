import type { IdFault, Refusal } from "../../../engine/index.ts";
import { seeds } from "./grammar.ts";

/** By the engine's error code. */
export const errors = {
  "illegal-move": ({ house, reason }: { house: number; reason: Refusal }): string =>
    ({
      empty: `House ${house} is empty.`,
      "must-feed": `The other row is empty and must be fed. House ${house} does not reach it.`,
      "single-seed": `House ${house} has a single seed. Play a house with more.`,
      "grand-slam": `House ${house} would harvest all the other row’s seeds. Play another house.`,
    })[reason],
  "game-over": (): string => "The game is over.",
  "unknown-rules": ({ part, reason }: { part: string; reason: IdFault }): string =>
    ({
      game: `There is no game called “${part}”. Use oware, ouri-pt, mancala or kalah.`,
      question: `“${part}” is not a house rule.`,
      family: `“${part}” is a house rule of another kind of game.`,
      answer: `“${part}” is not one of that house rule’s answers.`,
      contradiction: `“${part}” contradicts another of the house rules.`,
    })[reason],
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
