import type * as en from "../en/new-game.ts";

export const newGame: typeof en.newGame = {
  otherGames: "Outros jogos",
  moreChoices: "Mais opções",
  clockHelp: "Cada um tem esses minutos, e ganha esses segundos a cada jogada.",
  clockAgainstTux: "Você tem esses minutos, e ganha esses segundos a cada jogada. O Tux não tem relógio.",
  whoseHandicap: "Quem começa com vantagem?",
  nobody: "Ninguém",
  handicapSeeds: "Sementes já ganhas",
  handicapAgainstTux: "Um jogo com vantagem não conta para o nível.",
};
