import type { Differences } from "../../regions.ts";
import { plural, seeds, subject } from "./grammar.ts";

type Game = { oasis: boolean };

const takes = ({ oasis }: Game): string => (oasis ? "captura" : "colhe");
const rounds = (count: number): string => plural(count, { one: "# rodada", other: "# rodadas" });
const within = (turns: number): string => (turns === 1 ? "depois de o adversário jogar" : `depois de ${rounds(turns)}`);

export const coach: Differences<"coach"> = {
  reasons: {
    feeds: ({ house }) => `A casa ${house} é a única jogada: alimenta a fileira vazia.`,
    draws: ({ house }) => `A casa ${house} termina o jogo em empate.`,
    "plays-again": ({ house }) => `A casa ${house} termina no oásis e dá outra jogada.`,
    "wins-soon": ({ house, turns }) => `A casa ${house} ganha o jogo em ${rounds(turns)}. Não há defesa.`,
    "stops-kroo": ({ house, kroo }) =>
      `A casa ${house} desarma o kroo da casa ${kroo} do adversário, que não colhe nada.`,
    plans: (hint) =>
      `A casa ${hint.house} rende depois: se o adversário responder com a ${hint.reply}, a casa ${hint.next} ${takes(hint)} ${seeds(hint.seeds)}.`,
    gains: (hint) => `A casa ${hint.house} dá um lucro certo de ${seeds(hint.seeds)} ${within(hint.turns)}.`,
    avoids: (hint) =>
      `A casa ${hint.house} é mais segura. A casa ${hint.other} custa ${seeds(hint.seeds)} ${within(hint.turns)}.`,
    starves: (hint) => `A casa ${hint.house} não passa nada para a outra fileira, que só tem ${seeds(hint.seeds)}.`,
    counts: (hint) => `A casa ${hint.house} guarda ${seeds(hint.seeds)}, somando a fileira. É mais da metade!`,
    spreads: ({ house, houses }) =>
      `A casa ${house} deixa sementes em ${plural(houses, { one: "# casa", other: "# casas" })}: assim há mais opções.`,
    "nothing-simple": ({ house }) =>
      `A casa ${house} é a escolha do Tux. Ele viu muitas jogadas à frente: não há um motivo simples.`,
  },
  ahead: (who, count) => `${subject(who)} está na frente, por cerca de ${seeds(count)}.`,
  winning: (who) => `${subject(who)} ganha, se jogar bem.`,
};
