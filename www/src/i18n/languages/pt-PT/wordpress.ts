import type * as en from "../en/wordpress.ts";

export const wordpress: typeof en.wordpress = {
  description: "Ouri e Mancala: jogos, lições ou desafios.",
  activity: "Atividade",
  none: "Não incluir",
  basics: "Todas as lições básicas",
  more: "Para mais opções, crie um shortcode:",
  teachersPage: "página dos professores",
};
