import type * as en from "../en/learn.ts";
import { moves, plural, seeds, times } from "./grammar.ts";

export const learn: typeof en.learn = {
  themes: {
    take: "Juntar mais",
    again: "Jogadas extra",
    defend: "Defender",
    combo: "Jogadas seguidas",
    plan: "Pensar à frente",
    ending: "Ganhar no fim",
  },
  grades: ["Primeiros passos", "Fácil", "Médio", "Difícil"],
  goal(goal, oasis, tuxSpeaks = false) {
    const [he, hisTurn] = tuxSpeaks ? ["eu", "minha vez"] : ["o Tux", "vez dele"];
    const gather = (count: number) => (oasis ? `Junta mais ${seeds(count)} ao teu oásis` : `Colhe ${seeds(count)}`);
    switch (goal.kind) {
      case "repeat":
        return "Semeia até voltarmos ao início.";
      case "take-most":
        return oasis
          ? "Junta o máximo de sementes ao teu oásis numa só jogada."
          : "Colhe o máximo de sementes numa só jogada.";
      case "take-in-one-turn":
        return `${gather(goal.seeds)} antes de ${he} jogar.`;
      case "take-in-two-turns":
        return `${gather(goal.seeds)}${oasis ? ", somando esta vez e a próxima" : " em duas jogadas"}, mesmo que ${he} jogue bem.`;
      case "leave-nothing":
        return `Não deixes nada para ${he} ${oasis ? "capturar" : "colher"} na ${hisTurn}.`;
      case "extra-turns":
        return `Faz a última semente cair no teu oásis ${plural(goal.count, { one: "mais uma vez", other: "# vezes seguidas" })}.`;
      case "wait":
        return `Não ${tuxSpeaks ? "me dês sementes" : "dês sementes ao Tux"} ${plural(goal.count, { one: "nesta jogada", other: "durante # jogadas" })}.`;
      case "win-in-turns":
        return plural(goal.count, {
          one: "Ganha o jogo nesta jogada.",
          other: `Ganha o jogo em # jogadas, mesmo que ${he} jogue bem.`,
        });
      default:
        return `Ganha o jogo, mesmo que ${he} jogue bem.`;
    }
  },

  puzzles: "Desafios",
  journey: "O meu caminho",
  daily: "Desafio do dia",
  assignment: "A minha tarefa",
  lessonsName: "Lições",
  lesson: (title) => `Lição: ${title}`,
  puzzle: (number) => `Desafio ${number}`,
  ofTotal: (count, total) => `${count} de ${total}`,
  done: "feito",
  allLearned: "Já sabes jogar! Vamos a isso?",
  strategyLearned: "Já sabes os meus truques todos!",
  puzzlesWelcome: "Vamos resolver uns desafios?",
  playTux: (level) => `Jogar com o Tux: ${level}`,
  nextPuzzle: "Próximo desafio",

  next: "Seguinte",
  skip: "Deixar para depois",
  tryAgain: "Tentar outra vez",
  draw: "Empate",
  praise: ["Muito bem!", "Isso mesmo!", "Boa!", "Exato!", "Excelente!"],
  goOn: "Boa, continua!",
  look: "Olha!",
  nowYou: "Agora tu!",
  showMe: "Mostra-me",
  watch: "Vê o que acontece:",
  notYet: "Ainda não.",
  sowed: { south: (house) => `Semeias a casa ${house}.`, north: (house) => `Eu semeio a minha casa ${house}.` },
  fellIn: {
    south: (house) => `A última semente caiu na tua casa ${house}.`,
    north: (house) => `A última semente caiu na minha casa ${house}.`,
  },
  fellInOther: {
    south: (house) => `A última semente caiu na tua casa ${house}, e não na minha.`,
    north: (house) => `A última semente caiu na minha casa ${house}, e não na tua.`,
  },
  fellInOasis: "A última semente caiu no teu oásis.",
  took: {
    south: (count, oasis) => `${oasis ? "Capturaste" : "Colheste"} ${seeds(count)}.`,
    north: (count, oasis) => `Eu ${oasis ? "capturei" : "colhi"} ${seeds(count)}.`,
  },
  feats: {
    safe: "Agora não consigo tirar-te nenhuma semente.",
    repeated: "O tabuleiro ficou como no início.",
    fed: "Obrigado! Já posso jogar.",
    waited: "As tuas sementes ficaram todas contigo.",
    stored: (count) => `Puseste ${seeds(count)} no teu oásis.`,
    inAll: (count) => `Ao todo, juntaste ${count}.`,
    playedAgain: (count) => plural(count, { one: "Jogas outra vez!", other: `Conseguiste ${times(count)} seguidas!` }),
  },
  outcomes: {
    south: (yours, mine) => `Ganhas tu, por ${yours} a ${mine}.`,
    north: (yours, mine) => `Ganho eu, por ${mine} a ${yours}.`,
    draw: (yours, mine) => `Dá empate, ${yours} a ${mine}.`,
  },
  flaws: {
    empty: "Essa casa está vazia.",
    "must-feed": "Essas sementes não chegam até mim.",
    "other-row": "Escolhe na tua fila, junto aos números grandes.",
    "single-seed": "Essa casa só tem uma semente, e há outra com mais.",
    "grand-slam": "Assim colhias a fila toda. Joga outra casa.",
    "own-row": "A última semente caiu na tua fila, onde não se colhe.",
    "not-two-or-three": (count) => `A minha casa ficou com ${count}, e não com 2 ou 3.`,
    forfeited: "Eu ficava sem sementes, por isso não colhes nenhuma.",
    "too-slow": (count) =>
      plural(count, { one: "Essa jogada não ganha: o jogo continua.", other: "Assim, eu aguento mais de # jogadas." }),
    "must-now-feed": "As tuas sementes chegam à minha fila vazia, e tens de me alimentar.",
    "gives-away": "Assim, passas sementes para a minha fila.",
    "runs-out": (count, needed) => `Assim, as tuas sementes só dão para ${moves(count)}, e precisas de ${needed}.`,
    "whose-house": (house) => `Esse número é da tua casa ${house}. Toca na minha casa ${house}!`,
    "not-empty": "A última semente caiu numa casa que não estava vazia.",
    "nothing-opposite": "A tua casa estava vazia, mas a minha, em frente, também.",
    "too-few": (count, oasis) => `Assim, ${oasis ? "juntas" : "colhes"} ${seeds(count)}. Outra casa dá mais!`,
    exposed: (count, oasis) => `Assim, eu ${oasis ? "capturo" : "colho"} ${seeds(count)}!`,
    "falls-short": (count, needed) =>
      `Assim, ${count ? `só consegues ${seeds(count)}` : "não consegues nada"}, e precisas de ${needed}.`,
    "turn-ends": (count, needed) =>
      count
        ? `Assim, só acabas no oásis ${times(count)}, e precisas de ${needed}.`
        : "A última semente não caiu no teu oásis, e agora jogo eu.",
  },

  congratulations: "Parabéns!",
  lessonDone: "Lição feita!",
  lessonsDone: (count, total) => `Já fizeste ${count} das ${total} lições.`,
  setDone: "Tudo resolvido!",
  morePuzzles: "Mais desafios",
  dailyDone: "Resolvido!",
  anotherTomorrow: "Amanhã há outro.",
  assignmentDone: "Tarefa feita!",
  lessonsFinished: (count) => plural(count, { one: "Terminaste a lição.", other: "Terminaste as # lições." }),
  puzzlesSolved: (count) => plural(count, { one: "Resolveste o desafio.", other: "Resolveste os # desafios." }),
  doAgain: "Fazer outra vez",
  notFinished: "Ainda não acabou",
  doneSoFar: (count, total) => `Fizeste ${count} de ${total}.`,
  goOnWithTask: "Continuar",
  nextPupil: "Próximo aluno",
  firstTries: (count) => plural(count, { one: "1 estrela", other: "# estrelas" }),
  firstTryOf: (count, total) => (total > 1 ? `Acertaste ${count} de ${total} à primeira!` : "Acertaste à primeira!"),

  sown: "A tua semente cresce quando aprendes!",
  growing: "Olha como a tua planta está a crescer!",
  newSeeds: "Tens sementes novas!",
  inFlower: "A tua planta está toda em flor!",
  otherGame: "Outro jogo",
  starsMean: "Ganhas uma estrela por cada lição ou desafio que acertas à primeira.",
  levelBeaten: "Nível vencido",
  fairWin: "Um nível conta quando vences o Tux desde a posição habitual, sem dicas e sem desfazer.",
  askToClear: {
    title: "Apagar o progresso",
    text: "Queres apagar as lições, os desafios e os níveis que fizeste, e começar um jogo novo? Depois não podes voltar atrás.",
    yes: "Sim, apagar",
    no: "Não apagar",
  },
  cleared: "Progresso apagado.",
};
