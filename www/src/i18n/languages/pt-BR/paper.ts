import type * as en from "../en/paper.ts";

export const paper: typeof en.paper = {
  what: "O que imprimir",
  sheets: { worksheet: "Desafios", rules: "Regras", board: "Tabuleiro", score: "Súmula" },
  numbers: (from, to) => (from === to ? `Nº ${from}` : `Do nº ${from} ao ${to}`),
  onScreen: "Passar estes mesmos desafios na tela",
  withAnswers: "Gabarito em página separada",
  printHelp:
    "Para guardar uma cópia, escolha “Salvar como PDF” na janela de impressão. Imprima só de um lado, para o gabarito ficar com você.",
  rulesTitle: (game) => `${game}: as regras`,
  puzzlesTitle: (game) => `${game}: desafios`,
  answersTitle: (game) => `${game}: gabarito`,
  date: "Data",
  instructions: "A fileira de baixo é sua, a de cima é do Tux, e é a sua vez. Qual casa você joga primeiro?",
  iPlay: "Casa",
  because: "porque",
  answersNote:
    "Cada desafio tem uma única primeira jogada certa. Quando o Tux tem várias respostas, uma delas é mostrada.",
  moves: { south: (house) => `você ${house}`, north: (house) => `Tux ${house}` },
  afterwards: (moves) => `Depois: ${moves}.`,
  gained: (seeds) => `Você junta ${seeds}.`,
  safe: "Assim o Tux não tem o que pegar.",
  threat: (house, reply, seeds) => `Com a casa ${house}, ele jogaria ${reply} e pegaria ${seeds}.`,
  finalScore: (yours, his) => `Você ganha por ${yours} a ${his}.`,
  boardPicture: "Um tabuleiro vazio: duas fileiras de seis casas e uma cova comprida em cada ponta",
  beans: (total, each) =>
    `Vocês precisam de ${total} feijões: coloquem ${each} em cada casa. Sentem-se frente a frente e semeiem no sentido das setas.`,
  eggCarton: "Você também pode fazer um tabuleiro com uma caixa de 12 ovos e um copo em cada ponta.",
  scoreTitle: (game) => `${game}: súmula`,
  scoreHow:
    "O Sul começa, com as sementes de sempre. Depois de cada jogada, escreva o número da casa que você semeou: de 1 a 6, contando da sua esquerda.",
  scoreExtraTurns: "Se jogar de novo, escreva o próximo número no mesmo retângulo, depois de uma vírgula.",
  scoreSeeds: "Sementes no fim:",
  winner: "Ganhou",
  scoreReadBack:
    "Para ver o jogo na tela, escolha estas regras no Sementes e digite as linhas em “Abrir um jogo”, assim:",
};
