import type { Differences } from "../../regions.ts";

export const editor: Differences<"editor"> = {
  pickAPit: "Toque em uma cova para tirar sementes dela.",
  pickATarget: "Toque em outras covas para passar uma semente por vez. Para parar, toque nesta.",
  spent: "Essa cova ficou vazia. Toque nela e escolha outra.",
  addSeed: "Colocar uma semente",
  overBecause: {
    "cannot-feed": "Uma fileira está vazia e não dá para alimentá-la.",
    "empty-row": "Uma fileira não tem sementes.",
    "cannot-reach": "Uma fileira está vazia e nenhuma semente chega lá.",
    "cannot-empty": "A única jogada deixa uma fileira vazia de vez.",
  },
};
