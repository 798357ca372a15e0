import type * as en from "../en/coach.ts";
import { plural, seeds, takes, toTake } from "./grammar.ts";

export const coach: typeof en.coach = {
  hint: "Dica",
  reasons: {
    wins: ({ house }) => `A casa ${house} ganha o jogo.`,
    feeds: ({ house }) => `A casa ${house} é a única jogada: alimenta a fileira vazia.`,
    "only-move": ({ house }) => `A casa ${house} é a única jogada.`,
    draws: ({ house }) => `A casa ${house} termina o jogo empatado.`,
    takes: (hint) => `A casa ${hint.house} ${takes(hint)} ${seeds(hint.seeds)}.`,
    "plays-again-to-take": (hint) =>
      `A casa ${hint.house} dá outra jogada, e depois a casa ${hint.next} ${takes(hint)} ${seeds(hint.seeds)}.`,
    "plays-again": ({ house }) => `A casa ${house} termina no oásis e dá outra jogada.`,
    saves: ({ house, saved }) =>
      house === saved
        ? `A casa ${house} está em perigo. Semeá-la salva as sementes.`
        : `A casa ${house} salva a casa ${saved}, que está em perigo.`,
    prepares: (hint) =>
      `Depois da casa ${hint.house}, dá para ${toTake(hint)} ${seeds(hint.seeds)} ou mais. Nenhuma resposta impede.`,
    "leaves-nothing": (hint) => `A casa ${hint.house} não deixa nada para o adversário ${toTake(hint)}.`,
    plans: (hint) =>
      `A casa ${hint.house}: se o adversário responder com a ${hint.reply}, a casa ${hint.next} ${takes(hint)} ${seeds(hint.seeds)}.`,
    "nothing-simple": ({ house }) => `A casa ${house}. O Tux viu muitas jogadas à frente: não há um motivo simples.`,
  },
  aids: { landing: "Mostrar onde cai a última semente", danger: "Mostrar as casas em perigo" },
  lands: {
    own: (house) => `A última semente cai na sua casa ${house}.`,
    other: (house) => `A última semente cai na casa ${house} do adversário.`,
    oasis: "A última semente cai no seu oásis.",
  },
  pressAgain: (house) => `Aperte o ${house} de novo para semear.`,
  inDanger: (houses) => `${plural(houses.length, { one: "Casa", other: "Casas" })} em perigo: ${houses.join(", ")}.`,

  level: "O jogo está equilibrado.",
  ahead: (name, count) => `Vantagem: ${name}, por cerca de ${seeds(count)}.`,
  winning: (name) => `Quem ganha, se jogar bem: ${name}.`,
};
