import type { HouseValue } from "../../../engine/index.ts";
import { plural, seeds } from "./grammar.ts";

export const review = {
  review: "Review",
  reviewButton: "Review",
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
  gives: (count: number): string => `That lets the opponent take ${seeds(count)}.`,
  better: (hint: string): string => `Better: ${hint.replace("House", "house")}`,
  graph: "Who stood better",
  turnBoard: "Turn the board",
  study: "Study",
  tryAMove: "Press a house to try a move.",
  goOver: "Go over the moves.",
  askingCosts: "If you ask Tux, a win in this game will not count for the level.",
  whatIf: "What if…",
  mistake: "Mistake",
  earlyEnd: "The game ended here.",
  found: "That’s the one!",
  cost: (count: number): string => `That mistake cost about ${seeds(count)}.`,
  worths: "Each house shows the lead, in seeds, that it should give in the end.",
  askTux: "Ask Tux",
  bestLine: "Tux’s line",
  book: "Openings",
  tools: "Comments and more",
  comment: "Comment on this move",
  playOn: "Play on against Tux from here",
  promote: "Move this line up",
  remove: "Delete from here",
  removed: "Those moves were deleted.",
  putBack: "Put them back",
  results: { win: "Wins", draw: "Draws", loss: "Loses" },
  worth({ house, margin, proved, result }: HouseValue): string {
    const lead = `${seeds(Math.abs(margin))} ${margin > 0 ? "ahead" : "behind"}`;
    if (proved && margin !== 0) return `House ${house} ends ${lead} if nobody slips. That is proved.`;
    if (result)
      return `House ${house} ${{ win: "wins", draw: "draws", loss: "loses" }[result]} if nobody slips. That is proved.`;
    return margin === 0 ? `House ${house} keeps the game level.` : `House ${house} should end about ${lead}.`;
  },

  improving: {
    title: "Am I improving?",
    byLevel: (rules: string): string => `Against Tux, in ${rules}`,
    columns: ["Level", "Won", "Drawn", "Lost"],
    noGames: "Play a whole game against Tux, and it will show here.",
    leftOut: (count: number): string =>
      `Not counted: ${plural(count, { one: "# game", other: "# games" })} with help, a handicap or another start, or cut short.`,
    lost: "Seeds lost to mistakes, game by game. Fewer is better.",
    lostIn: (count: number, day: string): string => `${day}: ${seeds(count)}`,
    noneStudied: "Review a finished game, and its mistakes will be counted here.",
  },
};
