import type * as en from "../en/names.ts";

export const names: typeof en.names = {
  language: "Português (Brasil)",
  rules: { oware: "Awelé (Ouri)", "ouri-pt": "Ouri português", mancala: "Mancala", kalah: "Kalah" },
  differences: {
    oware: "Você colhe quando a casa fica com 2 ou 3.",
    mancala: "Encha o seu oásis. É o jogo mais fácil.",
    "ouri-pt": "Como o Awelé, mas a semente sozinha espera.",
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
    lang: "Idioma",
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
    counts: { on: "À mostra", off: "Escondido: o aluno conta" },
    menu: { full: "Completo", small: "Curto" },
  },
};
