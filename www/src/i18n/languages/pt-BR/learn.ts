import type { Differences } from "../../regions.ts";
import { plural, seeds, times } from "./grammar.ts";

export const learn: Differences<"learn"> = {
  themes: { again: "Jogadas extras" },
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

  journey: "Minha trilha",
  assignment: "Minha tarefa",
  allLearned: "Você já sabe jogar! Vamos lá?",
  strategyLearned: "Você já sabe todos os meus truques!",

  next: "Continuar",
  tryAgain: "Tentar de novo",
  praise: ["Muito bem!", "Isso mesmo!", "Mandou bem!", "Exato!", "Excelente!"],
  goOn: "Boa, continue!",
  look: "Olhe!",
  nowYou: "Agora é você!",
  showMe: "Quero ver",
  watch: "Veja o que acontece:",
  sowed: { south: (house) => `Você semeia a casa ${house}.` },
  fellIn: { south: (house) => `A última semente caiu na sua casa ${house}.` },
  fellInOther: {
    south: (house) => `A última semente caiu na sua casa ${house}, e não na minha.`,
    north: (house) => `A última semente caiu na minha casa ${house}, e não na sua.`,
  },
  fellInOasis: "A última semente caiu no seu oásis.",
  took: { south: (count, oasis) => `Você ${oasis ? "capturou" : "colheu"} ${seeds(count)}.` },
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
  },
  flaws: {
    "other-row": "Escolha na sua fileira, junto dos números grandes.",
    "single-seed": "Essa casa só tem uma semente, e outra tem mais.",
    "grand-slam": "Assim você colheria a fileira toda. Jogue outra casa.",
    "own-row": "A última semente caiu na sua fileira, onde não se colhe.",
    "not-two-or-three": (count) => `Minha casa ficou com ${count}, e não com 2 ou 3.`,
    forfeited: "Eu ficaria sem sementes, então você não colhe nenhuma.",
    "must-now-feed": "Suas sementes chegam à minha fileira vazia, e você tem que me alimentar.",
    "gives-away": "Assim, você passa sementes para mim.",
    "runs-out": (count, needed) =>
      `Assim, suas sementes só dão para ${plural(count, { one: "# jogada", other: "# jogadas" })}, e você precisa de ${needed}.`,
    "whose-house": (house) => `Esse número é da sua casa ${house}. Toque na minha casa ${house}!`,
    "not-empty": "A última semente caiu em uma casa que não estava vazia.",
    "nothing-opposite": "Sua casa estava vazia, mas a minha, em frente, também.",
    "too-few": (count, oasis) => `Assim, você ${oasis ? "junta" : "colhe"} ${seeds(count)}. Outra casa rende mais!`,
    "falls-short": (count, needed) =>
      `Assim, você ${count ? `só consegue ${seeds(count)}` : "não consegue nada"}, e precisa de ${needed}.`,
    "turn-ends": (count, needed) =>
      count
        ? `Assim, você só termina no oásis ${times(count)}, e precisa de ${needed}.`
        : "A última semente não caiu no seu oásis, e agora é a minha vez.",
  },

  lessonsDone: (count, total) => `Você já fez ${count} das ${total} lições.`,
  anotherTomorrow: "Amanhã tem outro.",
  lessonsFinished: (count) => plural(count, { one: "Você terminou a lição.", other: "Você terminou as # lições." }),
  puzzlesSolved: (count) => plural(count, { one: "Você resolveu o desafio.", other: "Você resolveu os # desafios." }),
  doAgain: "Fazer de novo",
  doneSoFar: (count, total) => `Você fez ${count} de ${total}.`,
  firstTryOf: (count, total) =>
    total > 1 ? `Você acertou ${count} de ${total} de primeira!` : "Você acertou de primeira!",

  sown: "Aprenda, e sua semente cresce!",
  growing: "Olhe como a sua planta está crescendo!",
  newSeeds: "Você ganhou sementes novas!",
  inFlower: "Sua planta floresceu inteira!",
  starsMean: "Você ganha uma estrela por lição ou desafio que acerta de primeira.",
  fairWin: "Um nível conta quando você vence o Tux desde a posição de sempre, sem dicas e sem desfazer.",
  askClear:
    "Quer apagar as lições, os desafios e os níveis que você fez, e começar um jogo novo? Depois não dá para recuperar.",
};
