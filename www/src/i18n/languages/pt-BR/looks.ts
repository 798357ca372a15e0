import type * as en from "../en/looks.ts";

export const looks: typeof en.looks = {
  seeds: "Sementes",
  own: { wood: "Sementes de ouri", "egg-box": "Feijões", earth: "Pedrinhas" },
  kinds: { maize: "Milho", cowries: "Búzios", marbles: "Bolinhas de gude" },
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
    name: "Código do tabuleiro",
    copy: "Copiar o HTML",
    save: "Salvar como imagem",
    file: "sementes-tabuleiro.png",
  },
};
