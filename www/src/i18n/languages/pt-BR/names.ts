import type { Differences } from "../../regions.ts";

export const names: Differences<"names"> = {
  language: "Português (Brasil)",
  rules: { oware: "Awelé (Ouri)", "ouri-pt": "Ouri português" },
  ourWay: {
    oware: "Awelé do nosso jeito",
    "ouri-pt": "Ouri do nosso jeito",
    mancala: "Mancala do nosso jeito",
    kalah: "Kalah do nosso jeito",
  },
  answers: {
    "capture-always": "a semente em casa vazia sempre sai",
    "end-reach": "segue enquanto der para chegar à fileira vazia",
    "end-row": "acaba com uma fileira vazia",
    "rest-owner": "cada um fica com a sua fileira",
    "slam-taken": "vale colher tudo",
    "empty-forbidden": "não vale dar as últimas sementes sem retorno",
  },
  differences: {
    oware: "Você colhe quando a casa fica com 2 ou 3.",
    mancala: "Encha o seu oásis. É o jogo mais fácil.",
    "ouri-pt": "Como o Awelé, mas a semente sozinha espera.",
  },
  settings: { lang: "Idioma" },
  values: { counts: { on: "À mostra" }, numbers: { "1-6": "1 a 6 em cada fileira" } },
};
