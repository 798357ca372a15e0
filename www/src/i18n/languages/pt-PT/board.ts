import type * as en from "../en/board.ts";
import { seeds } from "./grammar.ts";

export const board: typeof en.board = {
  board: "Tabuleiro",
  player: "Jogador",
  house: (house) => `Casa ${house}`,
  houses: (name) => `Casas: ${name}`,
  store: "Depósito",
  oasis: "Oásis",
  seeds,
  toPlay: () => "a jogar",
  marks: {
    hint: "dica",
    named: "é desta que se fala",
    start: "conta a partir daqui",
    landing: "a última semente cai aqui",
    danger: "em perigo",
    last: "última jogada",
    wrong: "não é esta",
    marked: "assinalada",
    selected: "escolhida",
  },
  tuxes: [
    "Pintainho",
    "Traquinas",
    "Jardineiro",
    "Marinheiro",
    "Cozinheiro",
    "Piloto",
    "Pirata",
    "Professor",
    "Mago",
    "Campeão",
  ],
  callouts: { skip: "Salta", forfeit: "Estas ficam", "extra-turn": "Joga outra vez!" },
};
