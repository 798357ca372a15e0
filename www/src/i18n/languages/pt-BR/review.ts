import type { Differences } from "../../regions.ts";

export const review: Differences<"review"> = {
  studying: "O Tux está estudando o jogo…",
  onlyFirstMoves: (count) => `Ele só estudou as primeiras ${count} jogadas.`,
  next: "Próxima jogada",
  turnBoard: "Girar o tabuleiro",
  tryAMove: "Toque em uma casa para experimentar uma jogada.",
  goOver: "Reveja as jogadas.",
  askingCosts: "Se você perguntar ao Tux, ganhar este jogo não conta para o nível.",
  comment: "Comente esta jogada",
  putBack: "Trazer de volta",

  improving: {
    title: "Estou melhorando?",
    noGames: "Jogue um jogo inteiro contra o Tux, e ele aparece aqui.",
    noneStudied: "Reveja um jogo terminado, e os erros são contados aqui.",
  },
};
