import type * as en from "../en/learn.ts";
import { plural, seeds, times } from "./grammar.ts";

export const learn: typeof en.learn = {
  themes: {
    take: "Apanhar mais",
    again: "Jogar outra vez",
    defend: "Defender",
    combo: "Jogadas seguidas",
    plan: "Pensar à frente",
    ending: "Ganhar no fim",
  },
  grades: ["Primeiros passos", "Fácil", "Médio", "Difícil"],
  goal(goal, oasis) {
    const gather = (count: number) => (oasis ? `Junta mais ${seeds(count)} ao teu oásis` : `Colhe ${seeds(count)}`);
    switch (goal.kind) {
      case "repeat":
        return "Semeia até voltarmos ao início.";
      case "take-most":
        return oasis
          ? "Junta o máximo de sementes ao teu oásis numa só jogada."
          : "Colhe o máximo de sementes numa só jogada.";
      case "take-in-one-turn":
        return `${gather(goal.seeds)} antes de o Tux jogar.`;
      case "take-in-two-turns":
        return `${gather(goal.seeds)} ${oasis ? "entre esta vez e a próxima" : "em duas jogadas"}, jogue o Tux o que jogar.`;
      case "leave-nothing":
        return `Não deixes nada para o Tux ${oasis ? "comer" : "colher"} na vez dele.`;
      case "extra-turns":
        return `Faz a última semente cair no teu oásis ${plural(goal.count, { one: "mais uma vez", other: "# vezes seguidas" })}.`;
      case "wait":
        return `Não dês sementes ao Tux ${plural(goal.count, { one: "nesta jogada", other: "durante # jogadas" })}.`;
      case "win-in-turns":
        return plural(goal.count, {
          one: "Ganha o jogo nesta jogada.",
          other: "Ganha o jogo em # jogadas, jogue o Tux o que jogar.",
        });
      default:
        return "Ganha o jogo, jogue o Tux o que jogar.";
    }
  },

  learn: "Aprender",
  puzzles: "Desafios",
  progress: "Progresso",
  assignment: "A minha tarefa",
  lessonsName: "Lições",
  lesson: (title) => `Lição: ${title}`,
  ofTotal: (count, total) => `${count} de ${total}`,
  done: "feita",
  welcome: "Olá, sou o Tux! Queres aprender a jogar?",
  carryOn: "Estás a ir bem! Vamos continuar?",
  allLearned: "Fizeste todas as lições! Vamos aos desafios?",
  nextPuzzle: "Próximo desafio",

  next: "Seguinte",
  skip: "Deixar para depois",
  tryAgain: "Tentar outra vez",
  draw: "Empate",
  praise: ["Muito bem!", "Isso mesmo!", "Boa!", "Exato!", "Excelente!"],
  goOn: "Boa, continua!",
  watch: "Vê o que acontece:",
  notYet: "Ainda não.",
  sowed: { south: (house) => `Semeias a casa ${house}.`, north: (house) => `Eu semeio a minha casa ${house}.` },
  fellIn: {
    south: (house) => `A última semente caiu na tua casa ${house}.`,
    north: (house) => `A última semente caiu na minha casa ${house}.`,
  },
  fellInOasis: "A última semente caiu no teu oásis.",
  safe: "Agora não consigo tirar-te nenhuma semente.",
  repeated: "O tabuleiro está tal como estava no início.",
  outcomes: {
    south: (yours, mine) => `Ganhas tu, por ${yours} a ${mine}.`,
    north: (yours, mine) => `Ganho eu, por ${mine} a ${yours}.`,
    draw: (yours, mine) => `Dá empate, ${yours} a ${mine}.`,
  },
  flaws: {
    empty: "Essa casa está vazia.",
    mustFeed: "Essa não chega até mim.",
    singleSeed: "Uma semente sozinha tem de esperar.",
    "own-row": "A última semente caiu na tua fila, onde não se colhe.",
    "not-two-or-three": (count) => `A última semente fez ${count} na minha casa, e não 2 ou 3.`,
    forfeited: "Isso levaria todas as minhas sementes, por isso não leva nenhuma.",
    "too-slow": "Assim eu aguento, e não ganhas a tempo.",
    "not-empty": "A última semente caiu numa casa que não estava vazia.",
    "nothing-opposite": "A tua casa estava vazia, mas a minha, em frente, também.",
    "too-few": (count, oasis) => `Assim ${oasis ? "juntas" : "colhes"} ${seeds(count)}. Outra casa dá mais!`,
    exposed: (count, oasis) => `Assim eu ${oasis ? "como" : "colho"} ${seeds(count)}!`,
    "falls-short": (count, needed) =>
      `Assim ${count ? `só consegues ${seeds(count)}` : "não consegues nada"}, e precisas de ${needed}.`,
    "turn-ends": (count, needed) =>
      count
        ? `Assim só acabas no oásis ${times(count)}, e precisas de ${needed}.`
        : "A última semente não caiu no teu oásis, e agora jogo eu.",
  },

  congratulations: "Parabéns!",
  lessonDone: "Lição feita!",
  lessonsDone: (count, total) => `Já fizeste ${count} das ${total} lições.`,
  allLessons: "Todas as lições",
  setDone: "Tudo resolvido!",
  morePuzzles: "Mais desafios",
  assignmentDone: "Tarefa feita!",
  lessonsFinished: (count) => plural(count, { one: "Terminaste a lição.", other: "Terminaste as # lições." }),
  puzzlesSolved: (count) => plural(count, { one: "Resolveste o desafio.", other: "Resolveste os # desafios." }),
  doAgain: "Fazer outra vez",

  levelBeaten: "Nível vencido",
  fairWin: "Um nível conta quando vences o Tux desde o início habitual, sem dicas e sem desfazer.",
  clearForNext: "Apagar para o próximo aluno",
  askClear: "Apago todas as lições, desafios e níveis, e começo um jogo novo? Depois não dá para recuperar.",
  keep: "Não, manter",
  clear: "Sim, apagar",
  cleared: "Progresso apagado.",
};
