import type { Differences } from "../../regions.ts";

const SIDES = { south: "Sul", north: "Norte" };

export const figure: Differences<"figure"> = {
  toPlay: (side) => `É a vez do ${SIDES[side]}.`,
  won: (side) => `O ${SIDES[side]} vence.`,
  steps: { next: "Próxima jogada" },
  badAttribute: (name, value) => `Não dá para mostrar o tabuleiro: ${name}="${value}" não é válido.`,
  badGame: "O código do jogo está cortado, foi alterado ou é de um Sementes mais novo.",
  badMove: (number, letter) => `A jogada ${number}, “${letter}”, não pode ser feita.`,
};
