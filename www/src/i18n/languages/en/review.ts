import type { Worth } from "../../../engine/index.ts";
import { plural, seeds } from "./grammar.ts";

export const review = {
  review: "Review",
  reviewButton: "Review",
  noMoves: "Play some moves, and then come back to go over them.",
  afterTheGame: "Tux gives his opinion when the game is over.",
  studying: "Tux is studying the game…",
  keyMovesFound: (count: number): string =>
    plural(count, {
      zero: "Tux found no big mistakes.",
      one: "Tux found # key move.",
      other: "Tux found # key moves.",
    }),
  onlyFirstMoves: (count: number): string => `He studied only the first ${count} moves.`,
  moves: "Moves",
  move: (number: number): string => `Move ${number}`,
  beginning: "The start",
  previous: "Previous move",
  next: "Next move",
  keyMove: "Key move",
  tryAgain: "Try again from here",
  gives: (count: number): string => `That lets the opponent take ${seeds(count)}.`,
  better: (hint: string): string => `Better: ${hint.replace("House", "house")}`,
  graph: "Who stood better",
  turnBoard: "Turn the board",
  backToReview: "Back to the review",
  worths: "What each house is worth",
  worthsKey: "Seeds ahead at the end",
  proved: "proved",
  proofs: { win: "Wins", draw: "Draws", loss: "Loses" },
  worth({ house, lead, proof }: Worth): string {
    if (proof)
      return `House ${house} ${{ win: "wins", draw: "draws", loss: "loses" }[proof]} if nobody slips. That is proved.`;
    if (lead === 0) return `House ${house} keeps the game level.`;
    return `House ${house} should end about ${seeds(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}.`;
  },
};
