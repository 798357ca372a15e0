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
  toPlay: (name) => (name === "Você" ? "sua vez" : "joga"),
  marks: {
    hint: "dica",
    named: "é desta que estamos falando",
    start: "conte a partir daqui",
    landing: "a última semente cai aqui",
    danger: "em perigo",
    last: "última jogada",
    wrong: "não é esta",
    marked: "marcada",
    selected: "escolhida",
  },
  tuxes: [
    "Filhote",
    "Sapeca",
    "Jardineiro",
    "Marujo",
    "Cozinheiro",
    "Piloto",
    "Pirata",
    "Professor",
    "Mago",
    "Campeão",
  ],
  callouts: { skip: "Pula", forfeit: "Estas ficam", "extra-turn": "Joga de novo!" },
};
