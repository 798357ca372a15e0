import type * as en from "../en/editor.ts";

export const editor: typeof en.editor = {
  editor: "Criar posição",
  pickAPit: "Toque em uma cova para tirar sementes dela.",
  pickATarget: "Toque em outras covas para passar uma semente por vez. Para parar, toque nesta.",
  spent: "Essa cova ficou vazia. Toque nela e escolha outra.",
  addSeed: "Colocar uma semente",
  removeSeed: "Tirar uma semente",
  emptyHouses: "Esvaziar",
  usualStart: "Recomeçar",
  whoMoves: "Quem joga",
  positionText: "A posição em texto",
  askTux: "Perguntar ao Tux",
  replace: "Substituir",
  cancel: "Cancelar",
  alreadyOver: "Este jogo já teria acabado.",
  overBecause: {
    majority: "Um depósito tem 25 sementes ou mais.",
    "all-harvested": "As sementes estão todas nos depósitos.",
    "cannot-feed": "Uma fileira está vazia e não dá para alimentá-la.",
    "empty-row": "Uma fileira não tem sementes.",
    "cannot-reach": "Uma fileira está vazia e nenhuma semente chega lá.",
    "cannot-empty": "A única jogada deixa uma fileira vazia de vez.",
  },
};
