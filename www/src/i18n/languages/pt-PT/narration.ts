import type * as en from "../en/narration.ts";
import { does, plural, seeds } from "./grammar.ts";

export const narration: typeof en.narration = {
  you: "Tu",
  sides: { south: "Sul", north: "Norte" },
  turn: (who) => (who.isYou ? "É a tua vez." : `${who.name}, é a tua vez.`),
  thinking: "O Tux está a pensar…",
  sowed: (who, houses) => `${does(who, "Semeaste", "semeou")} a casa ${houses.join(", depois a ")}.`,
  took: (who, count, oasis) =>
    `${oasis ? does(who, "Capturaste", "capturou") : does(who, "Colheste", "colheu")} ${seeds(count)}.`,
  harvested: (who, count, houses) =>
    `${does(who, "Colheste", "colheu")} ${seeds(count)}: ${plural(houses, { one: `a última casa ficou com ${count}`, other: "as # últimas casas ficaram com 2 ou 3" })}.`,
  captured: (who, count) => `${does(who, "Capturaste", "capturou")} ${seeds(count)}: a última caiu numa casa vazia.`,
  forfeited: "Não há colheita: a outra fila ficaria vazia.",
  missed: (count) => `Não há colheita: a última casa ficou com ${count}, e não com 2 ou 3.`,
  nothingOpposite: "Não há captura: a casa em frente está vazia.",
  again: {
    store: (who) => `Última semente no oásis! ${does(who, "Jogas", "joga")} outra vez.`,
    feed: (who) => `${does(who, "Jogas", "joga")} outra vez, para dar sementes à fila vazia.`,
  },
  won: (who, most, fewest) =>
    `${does(who, "Ganhaste", "ganhou")} por ${most}\u00a0a\u00a0${fewest}${who.name === "Tux" ? "." : "!"}`,
  resigned: (loser, winner) => `${does(loser, "Desististe", "desistiu")}. ${does(winner, "Ganhaste", "ganhou")}.`,
  ranOutOfTime: (loser, winner) =>
    `${does(loser, "Ficaste", "ficou")} sem tempo. ${does(winner, "Ganhaste", "ganhou")}.`,
  drew: (each) => `Empate, ${each}\u00a0a\u00a0${each}!`,
  endings: {
    majority: "Ganha quem chega a 25 sementes.",
    "all-harvested": "Todas as sementes foram colhidas.",
    "cannot-feed": "Não dava para alimentar: cada um ficou com a sua fila.",
    "empty-row": "Uma fila ficou sem sementes.",
    "cannot-reach": "Nenhuma semente chegava à fila vazia.",
    "cannot-empty": "A única jogada deixava uma fila vazia de vez, e cada um ficou com a sua.",
    "agreed-cycle": "Combinaram acabar, e cada um ficou com a sua fila.",
    "third-occurrence": "A mesma posição apareceu três vezes, e cada um ficou com a sua fila.",
    resigned: "As sementes não contam.",
    "out-of-time": "As sementes não contam.",
    counted: "O jogo parou antes do fim.",
  },
  rest: {
    "own-rows": "Cada um ficou com a sua fila.",
    "to-empty-row": "As que sobraram foram para quem tinha a fila vazia.",
  },
  leftoversIgnored: (count) =>
    plural(count, {
      zero: "Só contam os oásis.",
      one: "A semente que sobrou não conta.",
      other: "As # sementes que sobraram não contam.",
    }),
};
