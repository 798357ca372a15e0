import type * as en from "../en/review.ts";
import { plural, seeds } from "./grammar.ts";

export const review: typeof en.review = {
  review: "Rever o jogo",
  reviewButton: "Rever",
  noMoves: "Faz algumas jogadas e volta aqui para as rever.",
  afterTheGame: "O Tux dá a opinião dele quando o jogo acabar.",
  studying: "O Tux está a estudar o jogo…",
  keyMovesFound: (count) =>
    plural(count, {
      zero: "O Tux não encontrou grandes erros.",
      one: "O Tux encontrou # jogada-chave.",
      other: "O Tux encontrou # jogadas-chave.",
    }),
  onlyFirstMoves: (count) => `Só estudou as primeiras ${count} jogadas.`,
  moves: "Jogadas",
  move: (number) => `Jogada ${number}`,
  beginning: "O início",
  previous: "Jogada anterior",
  next: "Jogada seguinte",
  keyMove: "Jogada-chave",
  tryAgain: "Tentar daqui",
  gives: (count) => `Isso deixa levar ${seeds(count)}.`,
  better: (hint) => `Melhor: ${hint.replace("A casa", "a casa")}`,
  graph: "Quem estava melhor",
};
