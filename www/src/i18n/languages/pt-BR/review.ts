import type * as en from "../en/review.ts";
import { plural, seeds } from "./grammar.ts";

export const review: typeof en.review = {
  review: "Rever o jogo",
  reviewButton: "Rever",
  noMoves: "Faça algumas jogadas e volte aqui para revê-las.",
  afterTheGame: "O Tux dá a opinião dele quando o jogo acabar.",
  studying: "O Tux está estudando o jogo…",
  keyMovesFound: (count) =>
    plural(count, {
      zero: "O Tux não encontrou grandes erros.",
      one: "O Tux encontrou # jogada a melhorar.",
      other: "O Tux encontrou # jogadas a melhorar.",
    }),
  onlyFirstMoves: (count) => `Ele só estudou as primeiras ${count} jogadas.`,
  moves: "Jogadas",
  move: (number) => `Jogada ${number}`,
  beginning: "O início",
  previous: "Jogada anterior",
  next: "Próxima jogada",
  keyMove: "Jogada a melhorar",
  tryAgain: "Jogar a partir daqui",
  gives: (count) => `Assim, o adversário pode levar ${seeds(count)}.`,
  better: (hint) => `Melhor: ${hint.replace("A casa", "a casa")}`,
  graph: "Quem estava melhor",
  turnBoard: "Girar o tabuleiro",
  backToReview: "Voltar à revisão",
  worths: "Quanto vale cada casa",
  worthsKey: "Sementes de vantagem no fim",
  proved: "provado",
  proofs: { win: "Ganha", draw: "Empata", loss: "Perde" },
  worth: ({ house, lead, proof }) => {
    if (proof)
      return `A casa ${house} ${{ win: "ganha", draw: "empata", loss: "perde" }[proof]}, se ninguém errar. Está provado.`;
    if (lead === 0) return `A casa ${house} deixa o jogo equilibrado.`;
    return `A casa ${house} deve dar ${seeds(Math.abs(lead))} de ${lead > 0 ? "vantagem" : "desvantagem"}.`;
  },
};
