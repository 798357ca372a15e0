import type * as en from "../en/learn.ts";
import { moves, plural, seeds, times } from "./grammar.ts";

export const learn: typeof en.learn = {
  themes: {
    take: "Juntar mais",
    again: "Jogadas extras",
    defend: "Defender",
    combo: "Jogadas seguidas",
    plan: "Pensar à frente",
    ending: "Ganhar no fim",
  },
  grades: ["Primeiros passos", "Fácil", "Médio", "Difícil"],
  goal(goal, oasis, tuxSpeaks = false) {
    const [he, hisTurn] = tuxSpeaks ? ["eu", "minha vez"] : ["o Tux", "vez dele"];
    const gather = (count: number) => (oasis ? `Junte mais ${seeds(count)} ao seu oásis` : `Colha ${seeds(count)}`);
    switch (goal.kind) {
      case "repeat":
        return "Semeie até voltarmos ao começo.";
      case "take-most":
        return oasis
          ? "Junte o máximo de sementes ao seu oásis com uma só jogada."
          : "Colha o máximo de sementes com uma só jogada.";
      case "take-in-one-turn":
        return `${gather(goal.seeds)} antes de ${he} jogar.`;
      case "take-in-two-turns":
        return `${gather(goal.seeds)}${oasis ? ", somando esta vez e a próxima" : " em duas jogadas"}, mesmo que ${he} jogue bem.`;
      case "leave-nothing":
        return `Não deixe nada para ${he} ${oasis ? "capturar" : "colher"} na ${hisTurn}.`;
      case "extra-turns":
        return `Faça a última semente cair no seu oásis ${plural(goal.count, { one: "mais uma vez", other: "# vezes seguidas" })}.`;
      case "wait":
        return `Não passe sementes para ${tuxSpeaks ? "mim" : "o Tux"} ${plural(goal.count, { one: "nesta jogada", other: "por # jogadas" })}.`;
      case "win-in-turns":
        return plural(goal.count, {
          one: "Ganhe o jogo nesta jogada.",
          other: `Ganhe o jogo em # jogadas, mesmo que ${he} jogue bem.`,
        });
      default:
        return `Ganhe o jogo, mesmo que ${he} jogue bem.`;
    }
  },

  puzzles: "Desafios",
  journey: "Minha trilha",
  daily: "Desafio do dia",
  assignment: "Minha tarefa",
  lessonsName: "Lições",
  lesson: (title) => `Lição: ${title}`,
  puzzle: (number) => `Desafio ${number}`,
  ofTotal: (count, total) => `${count} de ${total}`,
  done: "feito",
  allLearned: "Você já sabe jogar! Vamos lá?",
  strategyLearned: "Você já sabe todos os meus truques!",
  puzzlesWelcome: "Vamos resolver uns desafios?",
  playTux: (level) => `Jogar com o Tux: ${level}`,
  nextPuzzle: "Próximo desafio",

  next: "Continuar",
  skip: "Deixar para depois",
  tryAgain: "Tentar de novo",
  draw: "Empate",
  praise: ["Muito bem!", "Isso mesmo!", "Mandou bem!", "Exato!", "Excelente!"],
  goOn: "Boa, continue!",
  look: "Olhe!",
  nowYou: "Agora é você!",
  showMe: "Quero ver",
  watch: "Veja o que acontece:",
  notYet: "Ainda não.",
  sowed: { south: (house) => `Você semeia a casa ${house}.`, north: (house) => `Eu semeio a minha casa ${house}.` },
  fellIn: {
    south: (house) => `A última semente caiu na sua casa ${house}.`,
    north: (house) => `A última semente caiu na minha casa ${house}.`,
  },
  fellInOther: {
    south: (house) => `A última semente caiu na sua casa ${house}, e não na minha.`,
    north: (house) => `A última semente caiu na minha casa ${house}, e não na sua.`,
  },
  fellInOasis: "A última semente caiu no seu oásis.",
  took: {
    south: (count, oasis) => `Você ${oasis ? "capturou" : "colheu"} ${seeds(count)}.`,
    north: (count, oasis) => `Eu ${oasis ? "capturei" : "colhi"} ${seeds(count)}.`,
  },
  feats: {
    safe: "Agora não consigo levar nenhuma semente sua.",
    repeated: "O tabuleiro ficou como no começo.",
    fed: "Obrigado! Agora posso jogar.",
    waited: "Todas as suas sementes ficaram com você.",
    stored: (count) => `Você colocou ${seeds(count)} no seu oásis.`,
    inAll: (count) => `Ao todo, juntou ${count}.`,
    playedAgain: (count) =>
      plural(count, { one: "Você joga de novo!", other: `Você conseguiu ${times(count)} seguidas!` }),
  },
  outcomes: {
    south: (yours, mine) => `Você ganha, por ${yours} a ${mine}.`,
    north: (yours, mine) => `Eu ganho, por ${mine} a ${yours}.`,
    draw: (yours, mine) => `Dá empate, ${yours} a ${mine}.`,
  },
  flaws: {
    empty: "Essa casa está vazia.",
    "must-feed": "Essas sementes não chegam até mim.",
    "other-row": "Escolha na sua fileira, junto dos números grandes.",
    "single-seed": "Essa casa só tem uma semente, e outra tem mais.",
    "grand-slam": "Assim você colheria a fileira toda. Jogue outra casa.",
    "own-row": "A última semente caiu na sua fileira, onde não se colhe.",
    "not-two-or-three": (count) => `Minha casa ficou com ${count}, e não com 2 ou 3.`,
    forfeited: "Eu ficaria sem sementes, então você não colhe nenhuma.",
    "too-slow": (count) =>
      plural(count, { one: "Essa jogada não ganha: o jogo continua.", other: "Assim, eu aguento mais de # jogadas." }),
    "must-now-feed": "Suas sementes chegam à minha fileira vazia, e você tem que me alimentar.",
    "gives-away": "Assim, você passa sementes para mim.",
    "runs-out": (count, needed) => `Assim, suas sementes só dão para ${moves(count)}, e você precisa de ${needed}.`,
    "whose-house": (house) => `Esse número é da sua casa ${house}. Toque na minha casa ${house}!`,
    "not-empty": "A última semente caiu em uma casa que não estava vazia.",
    "nothing-opposite": "Sua casa estava vazia, mas a minha, em frente, também.",
    "too-few": (count, oasis) => `Assim, você ${oasis ? "junta" : "colhe"} ${seeds(count)}. Outra casa rende mais!`,
    exposed: (count, oasis) => `Assim, eu ${oasis ? "capturo" : "colho"} ${seeds(count)}!`,
    "falls-short": (count, needed) =>
      `Assim, você ${count ? `só consegue ${seeds(count)}` : "não consegue nada"}, e precisa de ${needed}.`,
    "turn-ends": (count, needed) =>
      count
        ? `Assim, você só termina no oásis ${times(count)}, e precisa de ${needed}.`
        : "A última semente não caiu no seu oásis, e agora é a minha vez.",
  },

  congratulations: "Parabéns!",
  lessonDone: "Lição feita!",
  lessonsDone: (count, total) => `Você já fez ${count} das ${total} lições.`,
  setDone: "Tudo resolvido!",
  morePuzzles: "Mais desafios",
  dailyDone: "Resolvido!",
  anotherTomorrow: "Amanhã tem outro.",
  assignmentDone: "Tarefa feita!",
  lessonsFinished: (count) => plural(count, { one: "Você terminou a lição.", other: "Você terminou as # lições." }),
  puzzlesSolved: (count) => plural(count, { one: "Você resolveu o desafio.", other: "Você resolveu os # desafios." }),
  doAgain: "Fazer de novo",
  notFinished: "Ainda não acabou",
  doneSoFar: (count, total) => `Você fez ${count} de ${total}.`,
  goOnWithTask: "Continuar",
  nextPupil: "Próximo aluno",
  firstTries: (count) => plural(count, { one: "1 estrela", other: "# estrelas" }),
  firstTryOf: (count, total) =>
    total > 1 ? `Você acertou ${count} de ${total} de primeira!` : "Você acertou de primeira!",

  sown: "Aprenda, e sua semente cresce!",
  growing: "Olhe como a sua planta está crescendo!",
  newSeeds: "Você ganhou sementes novas!",
  inFlower: "Sua planta floresceu inteira!",
  otherGame: "Outro jogo",
  starsMean: "Você ganha uma estrela por lição ou desafio que acerta de primeira.",
  levelBeaten: "Nível vencido",
  fairWin: "Um nível conta quando você vence o Tux desde a posição de sempre, sem dicas e sem desfazer.",
  askToClear: {
    title: "Apagar o progresso",
    text: "Quer apagar as lições, os desafios e os níveis que você fez, e começar um jogo novo? Depois não dá para recuperar.",
    yes: "Sim, apagar",
    no: "Não apagar",
  },
  cleared: "Progresso apagado.",
};
