import type { Differences } from "../../regions.ts";

export const wordpress: Differences<"wordpress"> = {
  description: "Awelé e Mancala: jogos, lições ou desafios.",
  notACode: "Este não é um código completo do Sementes.",
  boardDescription: "Uma posição de Awelé ou Mancala, ou uma partida para ver jogada por jogada.",
  boardCode: "O editor de posições e a lista de partidas salvas dão o código de um tabuleiro.",
  boardFields: { game: "Código de uma partida inteira", label: "Descrição para leitores de tela" },
};
