import type * as en from "../en/game.ts";

export const game: typeof en.game = {
  pickAHouse: "Escolhe uma casa.",
  invitation: "É a primeira vez? Eu ensino-te!",
  learn: "Aprender a jogar",
  notYours: "Essa casa não é tua. As tuas têm um aro à volta.",
  notAHouse: "Essas sementes ficam aí. Escolhe uma casa.",
  undone: "Jogada desfeita.",

  endTitle: "Acabar mais cedo",
  resign: (who) => (who.isYou ? "Desistir" : `${who.name} desiste`),
  stopAndCount: "Parar e contar",
  proposeCycle: "Propor o fim do jogo",
  endHelp: {
    resign: "Ganha o adversário.",
    count: "Escolhe isto se o tempo acabou.",
    cycle: "Escolhe isto se as sementes só andam às voltas.",
  },
  askResign: (who) => `${who.isYou ? "Queres" : `${who.name}, queres`} desistir e perder este jogo?`,
  askCount: (takesRows) =>
    `Parar agora e contar? ${takesRows ? "Cada um fica com a sua fila." : "Só contam os oásis."}`,
  askRepeated: "Esta posição já apareceu. Acabar o jogo? Cada um fica com a sua fila.",
  askProposed: "Concordam em acabar o jogo? Cada um fica com a sua fila.",
  playingOn: "O jogo continua.",
  cycleRefused: {
    "too-soon": "O Tux quer continuar: ainda é cedo para acabar.",
    hopeful: "O Tux quer continuar: acha que pode fazer melhor.",
  },
};
