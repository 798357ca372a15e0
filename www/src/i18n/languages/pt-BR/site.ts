import type * as en from "../en/site.ts";

export const site: typeof en.site = {
  name: "Sementes: Awelé e Mancala",
  description: "Jogue e aprenda Awelé e Mancala, contra o Tux ou com um colega.",
  noScript: "Esta página precisa de JavaScript. Ative-o nas configurações do navegador e recarregue a página.",
  notStarting: "Não abre? Abra o jogo em um só arquivo.",
  teachers: "Para professores",
  privacy: "Privacidade e acessibilidade",
  fullScreen: "Tela cheia",
  leaveFullScreen: "Sair da tela cheia",
};
