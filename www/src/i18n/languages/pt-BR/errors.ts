import type * as en from "../en/errors.ts";
import { seeds } from "./grammar.ts";

export const errors: typeof en.errors = {
  "illegal-move": ({ house, reason }) =>
    ({
      empty: `A casa ${house} está vazia.`,
      "must-feed": `A outra fileira está vazia e precisa receber sementes. A casa ${house} não chega lá.`,
      "single-seed": `A casa ${house} só tem uma semente. Jogue uma casa com mais.`,
      "grand-slam": `A casa ${house} colheria todas as sementes da outra fileira. Jogue outra casa.`,
    })[reason],
  "game-over": () => "O jogo já acabou.",
  "unknown-rules": ({ part, reason }) =>
    ({
      game: `Não existe um jogo chamado “${part}”. Os jogos são oware, ouri-pt, mancala e kalah.`,
      question: `“${part}” não é uma regra da casa.`,
      family: `“${part}” é uma regra da casa de outro tipo de jogo.`,
      answer: `“${part}” não é uma das respostas dessa regra da casa.`,
      contradiction: `“${part}” contradiz outra das regras da casa.`,
    })[reason],
  "wrong-total": ({ total, needed }) => `O tabuleiro tem ${seeds(total)} e precisa ter exatamente ${needed}.`,
  "too-many-seeds": ({ total, most }) => `O tabuleiro tem ${seeds(total)} e só pode ter até ${most}.`,
  "position-fields": ({ found }) => `Uma posição tem 15 partes (12 casas, 2 depósitos e S ou N). Esta tem ${found}.`,
  "position-count": ({ field, value }) => `A parte ${field}, “${value}”, não é um número de sementes possível.`,
  "position-side": ({ value }) => `Uma posição termina em S ou N, e não em “${value}”.`,
  unknown: () => "Algo deu errado.",
};
