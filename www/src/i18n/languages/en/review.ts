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
};
