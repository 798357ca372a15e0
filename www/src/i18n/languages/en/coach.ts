import type { Who } from "../../who.ts";
import { does, moves, plural, seeds } from "./grammar.ts";

/** A hint's house, and the values of its reason. */
type Hinted<Value extends string = never> = Record<"house" | Value, number> & { oasis: boolean };

const within = (turns: number): string => plural(turns, { one: "after the answer", other: "after # turns" });

export const coach = {
  /** By the kind of the engine's reason. */
  reasons: {
    wins: ({ house }: Hinted): string => `House ${house} wins the game.`,
    feeds: ({ house }: Hinted): string => `House ${house} is the only move: it feeds the empty row.`,
    "only-move": ({ house }: Hinted): string => `House ${house} is the only move.`,
    draws: ({ house }: Hinted): string => `House ${house} ends the game in a draw.`,
    takes: (hint: Hinted<"seeds">): string => `House ${hint.house} takes ${seeds(hint.seeds)}.`,
    "fires-kroo": (hint: Hinted<"seeds">): string =>
      `House ${hint.house} is a kroo: it goes right round and takes ${seeds(hint.seeds)}.`,
    "plays-again-to-take": (hint: Hinted<"next" | "seeds">): string =>
      `House ${hint.house} gives another turn, and then house ${hint.next} takes ${seeds(hint.seeds)}.`,
    "plays-again": ({ house }: Hinted): string => `House ${house} ends in the oasis and gives another turn.`,
    "wins-soon": ({ house, turns }: Hinted<"turns">): string =>
      `House ${house} wins the game in ${plural(turns, { one: "# turn", other: "# turns" })}. No answer stops it.`,
    "stops-kroo": ({ house, kroo }: Hinted<"kroo">): string =>
      `House ${house} stops the kroo in the opponent’s house ${kroo}: it will take nothing.`,
    saves: ({ house, saved }: Hinted<"saved">): string =>
      house === saved
        ? `House ${house} moves its seeds out of danger.`
        : `House ${house} saves house ${saved}, which is in danger.`,
    prepares: (hint: Hinted<"seeds">): string =>
      `House ${hint.house} sets up a ${hint.oasis ? "capture" : "harvest"} of ${seeds(hint.seeds)} or more. No answer stops it.`,
    "leaves-nothing": ({ house }: Hinted): string => `House ${house} leaves the opponent nothing to take.`,
    plans: (hint: Hinted<"reply" | "next" | "seeds">): string =>
      `House ${hint.house} pays off later: if the opponent answers with ${hint.reply}, house ${hint.next} takes ${seeds(hint.seeds)}.`,
    gains: (hint: Hinted<"seeds" | "turns">): string =>
      `House ${hint.house} comes out ${seeds(hint.seeds)} up ${within(hint.turns)}, whatever the opponent does.`,
    avoids: (hint: Hinted<"other" | "seeds" | "turns">): string =>
      `House ${hint.house} is safer. House ${hint.other} comes out ${seeds(hint.seeds)} worse ${within(hint.turns)}.`,
    "builds-kroo": (hint: Hinted<"kroo" | "seeds">): string =>
      `House ${hint.house} builds a kroo: house ${hint.kroo} grows to ${seeds(hint.seeds)}.`,
    starves: (hint: Hinted<"seeds">): string =>
      `House ${hint.house} gives nothing to the other row, which has only ${seeds(hint.seeds)}.`,
    counts: (hint: Hinted<"seeds">): string =>
      `House ${hint.house} keeps ${seeds(hint.seeds)} in the store and row together. That is more than half!`,
    reserves: (hint: Hinted<"moves" | "against">): string =>
      `House ${hint.house} leaves ${moves(hint.moves)} in reserve, and ${hint.against || "none"} for the opponent.`,
    squeezes: (hint: Hinted<"moves">): string =>
      `House ${hint.house} leaves the opponent ${hint.moves ? `only ${moves(hint.moves)}` : "no moves"} in reserve.`,
    spreads: ({ house, houses }: Hinted<"houses">): string =>
      `House ${house} leaves seeds in ${plural(houses, { one: "# house", other: "# houses" })}, so there is more choice.`,
    "nothing-simple": ({ house }: Hinted): string => `House ${house}. Tux looked far ahead: there is no simple reason.`,
  },
  aids: { landing: "Show where the last seed falls", danger: "Show houses in danger" },
  level: "The game is level.",
  ahead: (who: Who, count: number): string => `${does(who, "are", "is")} ahead by about ${seeds(count)}.`,
  winning: (who: Who): string => `${does(who, "win", "wins")} with best play.`,
};
