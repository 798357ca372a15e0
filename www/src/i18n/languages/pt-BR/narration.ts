import type * as en from "../en/narration.ts";
import { plural, seeds, subject } from "./grammar.ts";

export const narration: typeof en.narration = {
  you: "Você",
  sides: { south: "Sul", north: "Norte" },
  turn: (who) => (who.isYou ? "Sua vez." : `${who.name}, é a sua vez.`),
  thinking: "O Tux está pensando…",
  sowed: (who, houses) => `${subject(who)} semeou a casa ${houses.join(", depois a ")}.`,
  took: (who, count, oasis) => `${subject(who)} ${oasis ? "capturou" : "colheu"} ${seeds(count)}.`,
  harvested: (who, count, houses) =>
    `${subject(who)} colheu ${seeds(count)}: ${plural(houses, { one: `a última casa ficou com ${count}`, other: "as # últimas casas ficaram com 2 ou 3" })}.`,
  captured: (who, count) => `${subject(who)} capturou ${seeds(count)}: a última caiu em uma casa vazia.`,
  forfeited: "Não há colheita: a outra fileira ficaria vazia.",
  missed: (count) => `Não há colheita: a última casa ficou com ${count}, e não com 2 ou 3.`,
  nothingOpposite: "Não há captura: a casa em frente está vazia.",
  again: {
    store: (who) => `Última semente no oásis! ${subject(who)} joga de novo.`,
    feed: (who) => `${subject(who)} joga de novo, para passar sementes à fileira vazia.`,
  },
  won: (who, most, fewest) =>
    `${subject(who)} ganhou por ${most}\u00a0a\u00a0${fewest}${who.name === "Tux" ? "." : "!"}`,
  resigned: (loser, winner) => `${subject(loser)} desistiu. ${subject(winner)} ganhou.`,
  ranOutOfTime: (loser, winner) => `${subject(loser)} ficou sem tempo. ${subject(winner)} ganhou.`,
  drew: (each) => `Empate, ${each}\u00a0a\u00a0${each}!`,
  endings: {
    majority: "Ganha quem chega a 25 sementes.",
    "all-harvested": "Todas as sementes foram colhidas.",
    "cannot-feed": "Não dava para alimentar: cada um ficou com a sua fileira.",
    "empty-row": "Uma fileira ficou sem sementes.",
    "cannot-reach": "Nenhuma semente chegava à fileira vazia.",
    "cannot-empty": "A única jogada deixaria uma fileira vazia de vez, e cada um ficou com a sua.",
    "agreed-cycle": "Vocês combinaram encerrar, e cada um ficou com a sua fileira.",
    "third-occurrence": "A mesma posição apareceu três vezes, e cada um ficou com a sua fileira.",
    resigned: "As sementes não contam.",
    "out-of-time": "As sementes não contam.",
    counted: "O jogo parou antes do fim.",
  },
  rest: {
    "own-rows": "Cada um ficou com a sua fileira.",
    "to-empty-row": "As que sobraram foram para quem estava com a fileira vazia.",
  },
  leftoversIgnored: (count) =>
    plural(count, {
      zero: "Só os oásis contam.",
      one: "A semente que sobrou não conta.",
      other: "As # sementes que sobraram não contam.",
    }),
};
