import type * as en from "../en/narration.ts";
import { plural, seeds, subject } from "./grammar.ts";

export const narration: typeof en.narration = {
  you: "Você",
  sides: { south: "Sul", north: "Norte" },
  turn: (who) => (who.isYou ? "É a sua vez." : `${who.name}, é a sua vez.`),
  pickAHouse: "Escolha uma casa.",
  thinking: "O Tux está pensando…",
  sowed: (who, house) => `${subject(who)} semeou a casa ${house}.`,
  harvested: (who, count, houses) =>
    `${subject(who)} colheu ${seeds(count)}: ${plural(houses, { one: `a última casa ficou com ${count}`, other: "as últimas # casas ficaram com 2 ou 3" })}.`,
  captured: (who, count) => `${subject(who)} comeu ${seeds(count)}: a última caiu em uma casa vazia.`,
  forfeited: "Sem colheita: a outra fileira ficaria vazia.",
  missed: (count) => `Sem colheita: a última casa ficou com ${count}, e não 2 ou 3.`,
  nothingOpposite: "Nada para comer: a casa da frente está vazia.",
  again: {
    store: (who) => `Última semente no oásis! ${subject(who)} joga de novo.`,
    feed: (who) => `${subject(who)} joga de novo, para alimentar a fileira vazia.`,
  },
  undone: "Jogada desfeita.",
  askRepeated: "Esta posição já apareceu. Encerrar o jogo, cada um ficando com a sua fileira?",
  askProposed: "Vocês dois concordam em encerrar o jogo, cada um ficando com a sua fileira?",
  playingOn: "O jogo continua.",
  cycleTooSoon: "O Tux quer continuar: ainda é cedo para ser um ciclo.",
  cycleHopeful: "O Tux quer continuar: acha que pode se sair melhor.",
  won: (who, most, fewest) => `${subject(who)} ganhou por ${most}\u00a0a\u00a0${fewest}!`,
  drew: (each) => `Empate, ${each}\u00a0a\u00a0${each}!`,
  endings: {
    majority: "Ganha quem chega a 25 sementes.",
    "all-harvested": "Todas as sementes foram colhidas.",
    "cannot-feed": "Não dava para alimentar a fileira vazia, e quem ia jogar ficou com o resto.",
    "empty-row": "Uma fileira ficou sem sementes.",
    "cannot-reach": "Nenhuma semente chegava à fileira vazia.",
    "agreed-cycle": "Vocês concordaram que era um ciclo, e cada um ficou com a sua fileira.",
    "third-occurrence": "A mesma posição apareceu três vezes, e cada um ficou com a sua fileira.",
    resigned: "O outro jogador desistiu.",
    counted: "O jogo parou, e as sementes foram contadas.",
  },
  ownRows: "Cada um ficou com a sua fileira.",
  leftoversIgnored: (count) =>
    plural(count, {
      zero: "Só contam os oásis.",
      one: "A semente que sobrou não conta.",
      other: "As # sementes que sobraram não contam.",
    }),
};
