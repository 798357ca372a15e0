import type * as en from "../en/loading.ts";

export const loading: typeof en.loading = {
  loading: "Carregando o jogo…",
  tuxIsLate: "O Tux ainda está a caminho. Ele já vai chegar.",
  failed: "Uma parte do jogo não chegou.",
  tryAgain: "Tentar de novo",
};
