import type * as en from "../en/looks.ts";

export const looks: typeof en.looks = {
  seeds: "Sementes",
  own: { wood: "Sementes de ouri", "egg-box": "Feijões", earth: "Pedrinhas" },
  kinds: { maize: "Milho", cowries: "Búzios", marbles: "Berlindes" },
  toEarn: "Sementes por ganhar",
  goals: {
    maize: (count) => `ao fim de ${count} lições.`,
    cowries: (count) => `ao fim de ${count} desafios.`,
    marbles: (level) => `quando venceres o nível ${level}.`,
  },
  embed: {
    title: "Para uma página ou uma ficha",
    diagram: "Cola este código numa página web para mostrar só o tabuleiro.",
    replay: "Cola este código numa página web para mostrar o jogo, jogada a jogada.",
    needsScript: "Põe o ficheiro sementes-board.js ao lado dessa página.",
    name: "Código do tabuleiro",
    copy: "Copiar o HTML",
    save: "Guardar como imagem",
    file: "sementes-tabuleiro.png",
  },
};
