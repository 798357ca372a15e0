import type * as en from "../en/game.ts";

export const game: typeof en.game = {
  pickAHouse: "Escolha uma casa.",
  invitation: "É a primeira vez? Eu ensino!",
  learn: "Aprender a jogar",
  notYours: "Essa casa não é sua. As suas têm um anel em volta.",
  notAHouse: "Essas sementes ficam aí. Escolha uma casa.",
  undone: "Jogada desfeita.",

  endTitle: "Encerrar antes",
  resign: (who) => (who.isYou ? "Desistir" : `${who.name} desiste`),
  stopAndCount: "Parar e contar",
  proposeCycle: "Propor o fim do jogo",
  endHelp: {
    resign: "O adversário ganha.",
    count: "Escolha isto se o tempo acabou.",
    cycle: "Escolha isto se as sementes só ficam dando voltas.",
  },
  askResign: (who) => `${who.isYou ? "Você" : `${who.name}, você`} quer desistir e perder este jogo?`,
  askCount: (takesRows) =>
    `Parar agora e contar? ${takesRows ? "Cada um fica com a sua fileira." : "Só os oásis contam."}`,
  askRepeated: "Esta posição já apareceu. Encerrar o jogo? Cada um fica com a sua fileira.",
  askProposed: "Vocês concordam em encerrar o jogo? Cada um fica com a sua fileira.",
  playingOn: "O jogo continua.",
  cycleRefused: {
    "too-soon": "O Tux quer continuar: ainda é cedo para encerrar.",
    hopeful: "O Tux quer continuar: acha que pode se sair melhor.",
  },
};
