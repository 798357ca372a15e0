import type { Differences } from "../../regions.ts";

export const loading: Differences<"loading"> = {
  loading: "Carregando o jogo…",
  tuxIsLate: "O Tux ainda está a caminho. Ele já vai chegar.",
  tryAgain: "Tentar de novo",
};
