import type * as en from "../en/editor.ts";

export const editor: typeof en.editor = {
  editor: "Criar posição",
  pickAPit: "Toca numa cova para tirar de lá sementes.",
  pickATarget: "Toca noutras covas para passar uma semente de cada vez. Para parar, toca nesta.",
  spent: "Essa cova ficou vazia. Toca nela e escolhe outra.",
  addSeed: "Pôr uma semente",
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
    "cannot-feed": "Uma fila está vazia e não dá para a alimentar.",
    "empty-row": "Uma fila não tem sementes.",
    "cannot-reach": "Uma fila está vazia e nenhuma semente lá chega.",
    "cannot-empty": "A única jogada deixa uma fila vazia de vez.",
  },
};
