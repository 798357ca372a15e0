import type { Differences } from "../../regions.ts";

export const looks: Differences<"looks"> = {
  kinds: { marbles: "Bolinhas de gude" },
  toEarn: "Sementes para ganhar",
  goals: {
    maize: (count) => `depois de ${count} lições.`,
    cowries: (count) => `depois de ${count} desafios.`,
    marbles: (level) => `quando você vencer o nível ${level}.`,
  },
  embed: {
    title: "Para uma página ou uma atividade",
    diagram: "Cole este código em uma página da internet para mostrar só o tabuleiro.",
    replay: "Cole este código em uma página da internet para mostrar a partida, jogada por jogada.",
    needsScript: "Coloque o arquivo sementes-board.js ao lado dessa página.",
    save: "Salvar como imagem",
  },
};
