import type * as en from "../en/names.ts";

export const names: typeof en.names = {
  language: "Português (Portugal)",
  rules: { oware: "Ouri", "ouri-pt": "Ouri de torneio", mancala: "Mancala", kalah: "Kalah" },
  differences: {
    oware: "Colhes quando a casa fica com 2 ou 3.",
    mancala: "Enche o teu oásis. É o jogo mais fácil.",
    "ouri-pt": "Como o Ouri, mas a semente sozinha espera.",
    kalah: "Como o Mancala, mas as sementes que sobram contam.",
  },
  opponents: { tux: "Tux", human: "Dois jogadores" },
  master: "Mestre",
  level: (level) => `Nível ${level}`,
  settings: {
    rules: "Jogo",
    seeds: "Sementes por casa",
    opponent: "Adversário",
    level: "Nível",
    first: "Quem começa",
    position: "Posição inicial",
    handicap: "Vantagem",
    clock: "Relógio",
    lang: "Língua",
    speed: "Velocidade",
    sound: "Som",
    voice: "Voz do Tux",
    show: "Ajudas ligadas",
    counts: "Número de sementes",
    menu: "Menu",
  },
  values: {
    speed: { slow: "Lenta", normal: "Normal", fast: "Rápida", instant: "Imediata" },
    sound: { on: "Ligado", off: "Desligado" },
    voice: { on: "Ligada", off: "Desligada" },
    counts: { on: "À vista", off: "Escondido: o aluno conta" },
    menu: { full: "Completo", small: "Curto" },
  },
};
