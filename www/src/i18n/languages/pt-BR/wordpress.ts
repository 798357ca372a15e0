import type * as en from "../en/wordpress.ts";

export const wordpress: typeof en.wordpress = {
  description: "Awelé e Mancala: jogos, lições ou desafios.",
  activity: "Atividade",
  none: "Não incluir",
  basics: "Todas as lições básicas",
  more: "Para regras da casa e mais opções, cole um shortcode da",
  teachersPage: "página dos professores",
  pasteCode: "Colar um código",
  notACode: "Este não é um código completo do Sementes.",
  theme: "Cores",
  themes: { auto: "Como o visitante preferir", light: "Claras", dark: "Escuras" },
  board: "Sementes: diagrama",
  boardDescription: "Uma posição de Awelé ou Mancala, ou uma partida para ver jogada por jogada.",
  boardCode: "O editor de posições e a lista de partidas salvas dão o código de um tabuleiro.",
  boardFields: {
    position: "Posição",
    game: "Código de uma partida inteira",
    move: "Abrir na jogada",
    marks: "Casas marcadas, como S3 N5",
    label: "Descrição para leitores de tela",
  },
};
