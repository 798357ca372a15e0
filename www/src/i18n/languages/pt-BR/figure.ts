import type * as en from "../en/figure.ts";
import { seeds } from "./grammar.ts";

const SIDES = { south: "Sul", north: "Norte" };

export const figure: typeof en.figure = {
  sides: SIDES,
  row: (side, first, counts) => `${SIDES[side]}, casas ${first} a ${first + 5}: ${counts}`,
  toPlay: (side) => `É a vez do ${SIDES[side]}.`,
  sowed: (side, house, taken) =>
    `O ${SIDES[side]} semeou a casa ${house}${taken > 0 ? ` e ganhou ${seeds(taken)}` : ""}.`,
  end: (south, north) => `Fim: Sul ${south}, Norte ${north}.`,
  won: (side) => `O ${SIDES[side]} vence.`,
  move: "Jogada",
  steps: { first: "Para o início", previous: "Jogada anterior", next: "Próxima jogada", last: "Para o fim" },
  badAttribute: (name, value) => `Não dá para mostrar o tabuleiro: ${name}="${value}" não é válido.`,
  badGame: "O código do jogo está cortado, foi alterado ou é de um Sementes mais novo.",
  badMove: (number, letter) => `A jogada ${number}, “${letter}”, não pode ser feita.`,
  noEngine: "Esta página ou este navegador bloqueia o WebAssembly, de que o tabuleiro precisa.",
};
