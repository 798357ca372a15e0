import { plural } from "./grammar.ts";

export const aids = {
  hint: "Hint",
  lands: {
    own: (house: number): string => `The last seed falls in your house ${house}.`,
    other: (house: number): string => `The last seed falls in your opponent's house ${house}.`,
    oasis: "The last seed falls in your oasis.",
  },
  pressAgain: (house: number): string => `Press ${house} again to sow.`,
  inDanger: (houses: readonly number[]): string =>
    `${plural(houses.length, { one: "House", other: "Houses" })} in danger: ${houses.join(", ")}.`,
};
