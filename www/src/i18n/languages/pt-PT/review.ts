import type * as en from "../en/review.ts";
import { plural, seeds } from "./grammar.ts";

export const review: typeof en.review = {
  review: "Rever o jogo",
  reviewButton: "Rever",
  afterTheGame: "O Tux dá a opinião dele quando o jogo acabar.",
  studying: "O Tux está a estudar o jogo…",
  keyMovesFound: (count) =>
    plural(count, {
      zero: "O Tux não encontrou grandes erros.",
      one: "O Tux encontrou # jogada a melhorar.",
      other: "O Tux encontrou # jogadas a melhorar.",
    }),
  onlyFirstMoves: (count) => `Só estudou as primeiras ${count} jogadas.`,
  moves: "Jogadas",
  move: (number) => `Jogada ${number}`,
  beginning: "O início",
  previous: "Jogada anterior",
  next: "Jogada seguinte",
  keyMove: "Jogada a melhorar",
  gives: (count) => `Assim, o adversário pode levar ${seeds(count)}.`,
  better: (hint) => `Melhor: ${hint.replace("A casa", "a casa")}`,
  graph: "Quem estava melhor",
  turnBoard: "Rodar o tabuleiro",
  study: "Estudar",
  tryAMove: "Toca numa casa para experimentar uma jogada.",
  goOver: "Revê as jogadas.",
  askingCosts: "Se perguntares ao Tux, ganhar este jogo não conta para o nível.",
  whatIf: "E se…",
  mistake: "Erro",
  earlyEnd: "O jogo acabou aqui.",
  found: "É essa mesmo!",
  cost: (count) => `Esse erro custou cerca de ${seeds(count)}.`,
  worths: "Cada casa mostra a vantagem que deve dar no fim, em sementes.",
  askTux: "Perguntar ao Tux",
  bestLine: "Linha do Tux",
  book: "Aberturas",
  tools: "Comentários e mais",
  comment: "Comenta esta jogada",
  playOn: "Jogar com o Tux a partir daqui",
  promote: "Subir esta linha",
  remove: "Apagar a partir daqui",
  removed: "Essas jogadas foram apagadas.",
  putBack: "Repor",
  results: { win: "Ganha", draw: "Empata", loss: "Perde" },
  worth: ({ house, margin, proved, result }) => {
    const lead = `${seeds(Math.abs(margin))} de ${margin > 0 ? "vantagem" : "desvantagem"}`;
    if (proved && margin !== 0) return `A casa ${house} dá ${lead}, se ninguém errar. Está provado.`;
    if (result)
      return `A casa ${house} ${{ win: "ganha", draw: "empata", loss: "perde" }[result]}, se ninguém errar. Está provado.`;
    return margin === 0 ? `A casa ${house} deixa o jogo equilibrado.` : `A casa ${house} deve dar ${lead}.`;
  },

  improving: {
    title: "Estou a melhorar?",
    byLevel: (rules) => `Contra o Tux: ${rules}`,
    columns: ["Nível", "Vitórias", "Empates", "Derrotas"],
    noGames: "Joga um jogo inteiro contra o Tux, e ele aparece aqui.",
    leftOut: (count) =>
      `Fora das contas: ${plural(count, { one: "# jogo", other: "# jogos" })} com ajuda, com vantagem, com outro início ou sem chegar ao fim.`,
    lost: "Sementes perdidas por erros, jogo a jogo. Quanto menos, melhor.",
    lostIn: (count, day) => `${day}: ${seeds(count)}`,
    noneStudied: "Revê um jogo acabado, e os erros são contados aqui.",
  },
};
