import type * as en from "../en/paper.ts";

export const paper: typeof en.paper = {
  what: "O que imprimir",
  sheets: { worksheet: "Ficha", rules: "Regras", board: "Tabuleiro", score: "Folha de registo" },
  numbers: (from, to) => (from === to ? `N.º ${from}` : `Do n.º ${from} ao ${to}`),
  onScreen: "Atribuir estes mesmos desafios no ecrã",
  withAnswers: "Soluções numa página à parte",
  printHelp:
    "Para ficar com uma cópia, escolha «Guardar como PDF» na janela de impressão. Imprima só de um lado, para as soluções ficarem consigo.",
  rulesTitle: (game) => `${game}: as regras`,
  puzzlesTitle: (game) => `${game}: desafios`,
  answersTitle: (game) => `${game}: soluções`,
  date: "Data",
  instructions: "A fila de baixo é tua, a de cima é do Tux, e é a tua vez. Que casa jogas primeiro?",
  iPlay: "Casa",
  because: "porque",
  answersNote: "Cada desafio tem uma única primeira jogada certa. Quando o Tux tem várias respostas, mostra-se uma.",
  moves: { south: (house) => `tu ${house}`, north: (house) => `Tux ${house}` },
  afterwards: (moves) => `Depois: ${moves}.`,
  gained: (seeds) => `Juntas ${seeds}.`,
  safe: "Assim o Tux fica sem nada para levar.",
  threat: (house, reply, seeds) => `Com a casa ${house}, ele jogava ${reply} e levava ${seeds}.`,
  finalScore: (yours, his) => `Ganhas por ${yours} a ${his}.`,
  boardPicture: "Um tabuleiro vazio: duas filas de seis casas e uma cova comprida em cada ponta",
  beans: (total, each) =>
    `Precisam de ${total} feijões: ponham ${each} em cada casa. Sentem-se frente a frente e semeiem no sentido das setas.`,
  eggCarton: "Também podes fazer um tabuleiro com uma caixa de 12 ovos e um copo em cada ponta.",
  scoreTitle: (game) => `${game}: folha de registo`,
  scoreHow:
    "Começa o Sul, com as sementes habituais. Depois de cada jogada, escreve o número da casa que semeaste: de 1 a 6, a contar da tua esquerda.",
  scoreExtraTurns: "Se jogares outra vez, escreve o número seguinte no mesmo retângulo, depois de uma vírgula.",
  scoreSeeds: "Sementes no fim:",
  winner: "Ganhou",
  scoreReadBack:
    "Para veres o jogo no ecrã, escolhe estas regras no Sementes e escreve as linhas em «Abrir um jogo», assim:",
};
