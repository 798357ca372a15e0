import type * as en from "../en/loading.ts";

export const loading: typeof en.loading = {
  loading: "A carregar o jogo…",
  tuxIsLate: "O Tux ainda vem a caminho. Está quase a chegar.",
  failed: "Uma parte do jogo não chegou.",
  tryAgain: "Tentar outra vez",
};
