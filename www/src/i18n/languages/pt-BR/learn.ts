import type * as en from "../en/learn.ts";
import { plural, seeds, times } from "./grammar.ts";

export const learn: typeof en.learn = {
  themes: {
    take: "Pegar mais",
    again: "Jogar de novo",
    defend: "Defender",
    combo: "Jogadas seguidas",
    plan: "Pensar à frente",
    ending: "Ganhar no fim",
  },
  grades: ["Primeiros passos", "Fácil", "Médio", "Difícil"],
  goal(goal, oasis) {
    const gather = (count: number) => (oasis ? `Junte mais ${seeds(count)} ao seu oásis` : `Colha ${seeds(count)}`);
    switch (goal.kind) {
      case "repeat":
        return "Semeie até voltarmos ao começo.";
      case "take-most":
        return oasis
          ? "Junte o máximo de sementes ao seu oásis com uma só jogada."
          : "Colha o máximo de sementes com uma só jogada.";
      case "take-in-one-turn":
        return `${gather(goal.seeds)} antes de o Tux jogar.`;
      case "take-in-two-turns":
        return `${gather(goal.seeds)} ${oasis ? "entre esta vez e a próxima" : "em duas jogadas"}, não importa o que o Tux faça.`;
      case "leave-nothing":
        return `Não deixe nada para o Tux ${oasis ? "comer" : "colher"} na vez dele.`;
      case "extra-turns":
        return `Faça a última semente cair no seu oásis ${plural(goal.count, { one: "mais uma vez", other: "# vezes seguidas" })}.`;
      case "wait":
        return `Não dê sementes ao Tux ${plural(goal.count, { one: "nesta jogada", other: "por # jogadas" })}.`;
      case "win-in-turns":
        return plural(goal.count, {
          one: "Ganhe o jogo nesta jogada.",
          other: "Ganhe o jogo em # jogadas, não importa o que o Tux faça.",
        });
      default:
        return "Ganhe o jogo, não importa o que o Tux faça.";
    }
  },

  learn: "Aprender",
  puzzles: "Desafios",
  progress: "Progresso",
  assignment: "Minha tarefa",
  lessonsName: "Lições",
  lesson: (title) => `Lição: ${title}`,
  ofTotal: (count, total) => `${count} de ${total}`,
  done: "feita",
  welcome: "Oi, eu sou o Tux! Quer aprender a jogar?",
  carryOn: "Você está indo bem! Vamos continuar?",
  allLearned: "Você fez todas as lições! Vamos aos desafios?",
  nextPuzzle: "Próximo desafio",

  next: "Continuar",
  skip: "Deixar para depois",
  tryAgain: "Tentar de novo",
  draw: "Empate",
  praise: ["Muito bem!", "Isso mesmo!", "Mandou bem!", "Exato!", "Excelente!"],
  goOn: "Boa, continue!",
  watch: "Veja o que acontece:",
  notYet: "Ainda não.",
  sowed: { south: (house) => `Você semeia a casa ${house}.`, north: (house) => `Eu semeio a minha casa ${house}.` },
  fellIn: {
    south: (house) => `A última semente caiu na sua casa ${house}.`,
    north: (house) => `A última semente caiu na minha casa ${house}.`,
  },
  fellInOasis: "A última semente caiu no seu oásis.",
  safe: "Agora não consigo pegar nenhuma semente sua.",
  repeated: "O tabuleiro está igual ao que estava no começo.",
  outcomes: {
    south: (yours, mine) => `Você ganha, por ${yours} a ${mine}.`,
    north: (yours, mine) => `Eu ganho, por ${mine} a ${yours}.`,
    draw: (yours, mine) => `Dá empate, ${yours} a ${mine}.`,
  },
  flaws: {
    empty: "Essa casa está vazia.",
    mustFeed: "Essa não chega até mim.",
    singleSeed: "Uma semente sozinha tem que esperar.",
    "own-row": "A última semente caiu na sua fileira, onde não se colhe.",
    "not-two-or-three": (count) => `A última semente fez ${count} na minha casa, e não 2 ou 3.`,
    forfeited: "Isso levaria todas as minhas sementes, então não leva nenhuma.",
    "too-slow": "Assim eu aguento, e você não ganha a tempo.",
    "not-empty": "A última semente caiu numa casa que não estava vazia.",
    "nothing-opposite": "Sua casa estava vazia, mas a minha, na frente, também.",
    "too-few": (count, oasis) => `Assim você ${oasis ? "junta" : "colhe"} ${seeds(count)}. Outra casa dá mais!`,
    exposed: (count, oasis) => `Assim eu ${oasis ? "como" : "colho"} ${seeds(count)}!`,
    "falls-short": (count, needed) =>
      `Assim você ${count ? `só consegue ${seeds(count)}` : "não consegue nada"}, e precisa de ${needed}.`,
    "turn-ends": (count, needed) =>
      count
        ? `Assim você só termina no oásis ${times(count)}, e precisa de ${needed}.`
        : "A última semente não caiu no seu oásis, e agora jogo eu.",
  },

  congratulations: "Parabéns!",
  lessonDone: "Lição feita!",
  lessonsDone: (count, total) => `Você já fez ${count} das ${total} lições.`,
  allLessons: "Todas as lições",
  setDone: "Tudo resolvido!",
  morePuzzles: "Mais desafios",
  assignmentDone: "Tarefa feita!",
  lessonsFinished: (count) => plural(count, { one: "Você terminou a lição.", other: "Você terminou as # lições." }),
  puzzlesSolved: (count) => plural(count, { one: "Você resolveu o desafio.", other: "Você resolveu os # desafios." }),
  doAgain: "Fazer de novo",

  levelBeaten: "Nível vencido",
  fairWin: "Um nível conta quando você vence o Tux desde o começo normal, sem dicas e sem desfazer.",
  clearForNext: "Apagar para o próximo aluno",
  askClear: "Apago todas as lições, desafios e níveis, e começo um jogo novo? Depois não dá para recuperar.",
  keep: "Não, manter",
  clear: "Sim, apagar",
  cleared: "Progresso apagado.",
};
