import type * as en from "../en/names.ts";

export const names: typeof en.names = {
  language: "Português (Brasil)",
  rules: { oware: "Awelé (Ouri)", "ouri-pt": "Ouri português", mancala: "Mancala", kalah: "Kalah" },
  opponents: { tux: "Tux", human: "Dois jogadores" },
  speeds: { slow: "Lenta", normal: "Normal", fast: "Rápida", instant: "Imediata" },
  master: "Mestre",
  level: (level) => `Nível ${level}`,
  settings: {
    rules: "Jogo",
    seeds: "Sementes por casa",
    opponent: "Adversário",
    level: "Nível",
    first: "Quem começa",
    position: "Posição inicial",
    lang: "Idioma",
    speed: "Velocidade",
    sound: "Som",
    voice: "Voz do Tux",
    show: "Ajudas ligadas",
  },
};
