import { seeds } from "./grammar.ts";

export const board = {
  board: "Board",
  player: "Player",
  house: (house: number) => `House ${house}`,
  houses: (name: string) => `Houses: ${name}`,
  store: "Store",
  oasis: "Oasis",
  seeds,
  /** Beside the name of whoever is to move. */
  toPlay: (_name: string): string => "to play",
  marks: {
    hint: "hint",
    named: "the one being talked about",
    start: "count from here",
    landing: "the last seed falls here",
    danger: "in danger",
    last: "last move",
    wrong: "not this one",
    marked: "marked",
    selected: "chosen",
  },
  /** Tux at each level. */
  tuxes: ["Chick", "Rascal", "Gardener", "Sailor", "Cook", "Pilot", "Pirate", "Professor", "Wizard", "Champion"],
  callouts: { skip: "Skip", forfeit: "These stay", "extra-turn": "Play again!" },
};
