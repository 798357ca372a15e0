import type * as en from "../en/coach.ts";
import { moves, plural, seeds, subject } from "./grammar.ts";

type Game = { oasis: boolean };

const takes = ({ oasis }: Game): string => (oasis ? "captura" : "colhe");
const toTake = ({ oasis }: Game): string => (oasis ? "capturar" : "colher");
const rounds = (count: number): string => plural(count, { one: "# ronda", other: "# rondas" });
const within = (turns: number): string => (turns === 1 ? "depois de o adversário jogar" : `ao fim de ${rounds(turns)}`);

export const coach: typeof en.coach = {
  reasons: {
    wins: ({ house }) => `A casa ${house} ganha o jogo.`,
    feeds: ({ house }) => `A casa ${house} é a única jogada: alimenta a fila vazia.`,
    "only-move": ({ house }) => `A casa ${house} é a única jogada.`,
    draws: ({ house }) => `A casa ${house} acaba o jogo com um empate.`,
    takes: (hint) => `A casa ${hint.house} ${takes(hint)} ${seeds(hint.seeds)}.`,
    "fires-kroo": (hint) => `A casa ${hint.house} é um kroo: dá a volta e colhe ${seeds(hint.seeds)}.`,
    "plays-again-to-take": (hint) =>
      `A casa ${hint.house} dá outra jogada, e depois a casa ${hint.next} ${takes(hint)} ${seeds(hint.seeds)}.`,
    "plays-again": ({ house }) => `A casa ${house} acaba no oásis e dá outra jogada.`,
    "wins-soon": ({ house, turns }) => `A casa ${house} ganha o jogo em ${rounds(turns)}. Não há defesa.`,
    "stops-kroo": ({ house, kroo }) =>
      `A casa ${house} trava o kroo da casa ${kroo} do adversário, que não colhe nada.`,
    saves: ({ house, saved }) =>
      house === saved
        ? `A casa ${house} está em perigo, e semeá-la salva as sementes.`
        : `A casa ${house} salva a casa ${saved}, que está em perigo.`,
    prepares: (hint) =>
      `A casa ${hint.house} prepara uma ${hint.oasis ? "captura" : "colheita"} de ${seeds(hint.seeds)} ou mais. Não há defesa.`,
    "leaves-nothing": (hint) => `A casa ${hint.house} não deixa nada para o adversário ${toTake(hint)}.`,
    plans: (hint) =>
      `A casa ${hint.house} dá frutos depois: se o adversário responder com a ${hint.reply}, a casa ${hint.next} ${takes(hint)} ${seeds(hint.seeds)}.`,
    gains: (hint) => `A casa ${hint.house} dá um lucro certo de ${seeds(hint.seeds)} ${within(hint.turns)}.`,
    avoids: (hint) =>
      `A casa ${hint.house} é mais segura. A casa ${hint.other} custa ${seeds(hint.seeds)} ${within(hint.turns)}.`,
    "builds-kroo": (hint) =>
      `A casa ${hint.house} ajuda a fazer um kroo: a casa ${hint.kroo} fica com ${seeds(hint.seeds)}.`,
    starves: (hint) => `A casa ${hint.house} não dá nada à outra fila, que só tem ${seeds(hint.seeds)}.`,
    counts: (hint) => `A casa ${hint.house} guarda ${seeds(hint.seeds)}, somando a fila. É mais de metade!`,
    reserves: (hint) =>
      `A casa ${hint.house} guarda ${moves(hint.moves)} de reserva, contra ${hint.against || "nenhuma"} do adversário.`,
    squeezes: (hint) =>
      `A casa ${hint.house} deixa o adversário ${hint.moves ? `só com ${moves(hint.moves)}` : "sem jogadas"} de reserva.`,
    spreads: ({ house, houses }) =>
      `A casa ${house} deixa sementes em ${plural(houses, { one: "# casa", other: "# casas" })}: assim há mais por onde escolher.`,
    "nothing-simple": ({ house }) =>
      `A casa ${house} é a escolha do Tux. Ele viu muitas jogadas à frente: não há uma razão simples.`,
  },
  aids: { landing: "Mostrar onde cai a última semente", danger: "Mostrar as casas em perigo" },
  level: "O jogo está equilibrado.",
  ahead: (who, count) => `${who.isYou ? "Estás" : `${subject(who)} está`} à frente, por cerca de ${seeds(count)}.`,
  winning: (who) => (who.isYou ? "Se jogares bem, ganhas." : `${subject(who)} ganha, se jogar bem.`),
};
