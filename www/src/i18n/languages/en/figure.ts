import type { Side } from "../../../engine/index.ts";
import { seeds } from "./grammar.ts";

const SIDES = { south: "South", north: "North" };

/** `<sementes-board>`, which carries no other section but `board` and `errors`. */
export const figure = {
  sides: SIDES,
  row: (side: Side, first: number, counts: string): string =>
    `${SIDES[side]}, houses ${first} to ${first + 5}: ${counts}`,
  toPlay: (side: Side): string => `${SIDES[side]} to play.`,
  sowed: (side: Side, house: number, taken: number): string =>
    `${SIDES[side]} sowed house ${house}${taken > 0 ? ` and took ${seeds(taken)}` : ""}.`,
  end: (south: number, north: number): string => `The end: South ${south}, North ${north}.`,
  won: (side: Side): string => `${SIDES[side]} wins.`,
  move: "Move",
  steps: { first: "To the start", previous: "Previous move", next: "Next move", last: "To the end" },
  badAttribute: (name: string, value: string): string => `The board cannot be shown: ${name}="${value}" is not valid.`,
  badGame: "The game’s code is cut short, altered, or from a newer Sementes.",
  badMove: (number: number, letter: string): string => `Move ${number}, “${letter}”, cannot be played.`,
  noEngine: "This page or browser blocks WebAssembly, which the board needs.",
};
