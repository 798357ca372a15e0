import type * as en from "../en/site.ts";

export const site: typeof en.site = {
  name: "Sementes: Ouri e Mancala",
  description: "Joga e aprende Ouri e Mancala, contra o Tux ou a dois.",
  noScript: "Esta página precisa de JavaScript. Ativa-o nas definições do navegador e volta a carregar a página.",
  notStarting: "Não arranca? Abre o jogo num só ficheiro.",
  teachers: "Para professores",
  privacy: "Privacidade e acessibilidade",
  fullScreen: "Ecrã inteiro",
  leaveFullScreen: "Sair do ecrã inteiro",
};
