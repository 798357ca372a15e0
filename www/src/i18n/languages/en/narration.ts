import type { Who } from "../../who.ts";
import { does, plural, seeds } from "./grammar.ts";

export const narration = {
  you: "You",
  sides: { south: "South", north: "North" },
  turn: (who: Who): string => (who.isYou ? "Your turn." : `${who.name}, your turn.`),
  thinking: "Tux is thinking…",
  sowed: (who: Who, houses: readonly number[]): string =>
    `${does(who, "sowed", "sowed")} house ${houses.join(", then ")}.`,
  took: (who: Who, count: number, oasis: boolean): string =>
    `${who.isYou ? "You" : who.name} ${oasis ? "captured" : "harvested"} ${seeds(count)}.`,
  harvested: (who: Who, count: number, houses: number): string =>
    `${does(who, "harvested", "harvested")} ${seeds(count)}: ${plural(houses, { one: `the last house had ${count}`, other: "the last # houses had 2 or 3" })}.`,
  captured: (who: Who, count: number): string =>
    `${does(who, "captured", "captured")} ${seeds(count)}: the last seed fell in an empty house.`,
  forfeited: "No harvest: it would leave the other row empty.",
  missed: (count: number): string => `No harvest: the last house has ${count}, not 2 or 3.`,
  nothingOpposite: "No capture: the house opposite is empty.",
  again: {
    store: (who: Who): string => `Last seed in the oasis! ${does(who, "play", "plays")} again.`,
    feed: (who: Who): string => `${does(who, "play", "plays")} again, to feed the empty row.`,
  },
  won: (who: Who, most: number, fewest: number): string =>
    `${does(who, "win", "wins")}, ${most}–${fewest}${who.name === "Tux" ? "." : "!"}`,
  resigned: (loser: Who, winner: Who): string =>
    `${does(loser, "resigned", "resigned")}, so ${winner.isYou ? "you win" : `${winner.name} wins`}.`,
  ranOutOfTime: (loser: Who, winner: Who): string =>
    `${does(loser, "ran", "ran")} out of time, so ${winner.isYou ? "you win" : `${winner.name} wins`}.`,
  drew: (each: number): string => `A draw, ${each}–${each}!`,
  endings: {
    majority: "The first to 25 seeds wins.",
    "all-harvested": "All the seeds were harvested.",
    "cannot-feed": "The empty row could not be fed, so the other player took their own.",
    "empty-row": "One row ran out of seeds.",
    "cannot-reach": "No seed could reach the empty row.",
    "cannot-empty": "The only move would have emptied a row for good, so each took their own.",
    "agreed-cycle": "You agreed it was a cycle, and each took their own row.",
    "third-occurrence": "The same position came up three times, so each took their own row.",
    resigned: "The seeds are not counted.",
    "out-of-time": "The seeds are not counted.",
    counted: "The game was stopped early.",
  },
  rest: {
    "own-rows": "Each took their own row.",
    "to-empty-row": "The seeds left went to the player with the empty row.",
  },
  leftoversIgnored: (count: number): string =>
    count === 0
      ? "Only the oases count."
      : plural(count, { one: "The seed left counts for nobody.", other: "The # seeds left count for nobody." }),
};
