import { plural, seeds } from "./grammar.ts";

/** A hint's house, and the values of its reason. */
type Hinted<Value extends string = never> = Record<"house" | Value, number> & { oasis: boolean };

export const coach = {
  hint: "Hint",
  /** By the kind of the engine's reason. */
  reasons: {
    wins: ({ house }: Hinted): string => `House ${house} wins the game.`,
    feeds: ({ house }: Hinted): string => `House ${house} is the only move: it feeds the empty row.`,
    "only-move": ({ house }: Hinted): string => `House ${house} is the only move.`,
    draws: ({ house }: Hinted): string => `House ${house} ends the game in a draw.`,
    takes: (hint: Hinted<"seeds">): string => `House ${hint.house} takes ${seeds(hint.seeds)}.`,
    "plays-again-to-take": (hint: Hinted<"next" | "seeds">): string =>
      `House ${hint.house} gives another turn, and then house ${hint.next} takes ${seeds(hint.seeds)}.`,
    "plays-again": ({ house }: Hinted): string => `House ${house} ends in the oasis and gives another turn.`,
    saves: ({ house, saved }: Hinted<"saved">): string =>
      house === saved
        ? `House ${house} is in danger. Sowing it saves its seeds.`
        : `House ${house} saves house ${saved}, which is in danger.`,
    prepares: (hint: Hinted<"seeds">): string =>
      `House ${hint.house} sets up a ${hint.oasis ? "capture" : "harvest"} of ${seeds(hint.seeds)} or more. No answer stops it.`,
    "leaves-nothing": ({ house }: Hinted): string => `House ${house} leaves the opponent nothing to take.`,
    plans: (hint: Hinted<"reply" | "next" | "seeds">): string =>
      `House ${hint.house}: if the opponent answers with ${hint.reply}, house ${hint.next} takes ${seeds(hint.seeds)}.`,
    "nothing-simple": ({ house }: Hinted): string => `House ${house}. Tux looked far ahead: there is no simple reason.`,
  },
  aids: { landing: "Show where the last seed falls", danger: "Show houses in danger" },
  lands: {
    own: (house: number): string => `The last seed falls in your house ${house}.`,
    other: (house: number): string => `The last seed falls in your opponent's house ${house}.`,
    oasis: "The last seed falls in your oasis.",
  },
  pressAgain: (house: number): string => `Press ${house} again to sow.`,
  inDanger: (houses: readonly number[]): string =>
    `${plural(houses.length, { one: "House", other: "Houses" })} in danger: ${houses.join(", ")}.`,

  level: "The game is level.",
  ahead: (name: string, count: number): string => `Advantage: ${name}, by about ${seeds(count)}.`,
  winning: (name: string): string => `Winning with best play: ${name}.`,
};
