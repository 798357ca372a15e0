import type * as en from "../en/rulebook.ts";

// @__NO_SIDE_EFFECTS__
const topic = (title: string, text: string) => ({ title, text });

export const rulebook: typeof en.rulebook = {
  note: "Nas figuras, a seta mostra onde caiu a última semente e o X marca uma casa que não pode ser jogada.",
  start: "Sul embaixo, Norte em cima",
  before: (house) => `O Sul joga a casa ${house}`,
  stuck: "Ninguém consegue colher",
  barred: (house) => `O Sul não pode jogar a casa ${house}`,
  after: "Depois",
  afterTaking: (seeds, oasis) => `O Sul ${oasis ? "capturou" : "colheu"} ${seeds}`,
  finalScore: (south, north) => `Fim: Sul ${south}, Norte ${north}`,
  picture: (south, north) => `Casas 1 a 6. Sul: ${south}. Norte: ${north}.`,
  topics: {
    owareBoard: topic(
      "O tabuleiro",
      "Você tem uma fileira de seis casas, com um depósito no fim. Cada casa começa com 4 sementes. Cada um joga na sua vez. Tente colher mais sementes que o adversário.",
    ),
    owareSow: topic(
      "Semear",
      "Pegue todas as sementes de uma casa sua. Deixe uma em cada casa seguinte, no sentido anti-horário, e nenhuma nos depósitos. Com 12 ou mais você dá a volta: pule a casa de onde saiu.",
    ),
    harvest: topic(
      "Colher",
      "Se a sua última semente cair em uma casa do adversário e a casa ficar com 2 ou 3, leve todas para o seu depósito. Continue colhendo nas casas de trás, enquanto houver 2 ou 3 do lado dele.",
    ),
    forfeit: topic(
      "Nunca colher tudo",
      "Você não pode colher todas as sementes do adversário. Nesse caso, semeia mas não colhe nada.",
    ),
    feed: topic(
      "Alimentar",
      "Se o adversário não tiver sementes, você precisa jogar uma casa que leve sementes até a fileira dele. Se não conseguir, você fica com as sementes da sua fileira e o jogo acaba.",
    ),
    single: topic(
      "A semente sozinha espera",
      "Você não pode jogar uma casa com uma só semente enquanto puder jogar uma casa com mais. Mas, se só ela chegar à fileira vazia, jogue essa.",
    ),
    takeAll: topic(
      "Colher tudo",
      "Você pode colher todas as sementes do adversário. Se o jogo não acabar, você joga de novo e precisa passar sementes para ele.",
    ),
    slamForbidden: topic(
      "Nunca colher tudo",
      "Você não pode fazer uma jogada que colha todas as sementes do adversário. Se não tiver outra, semeia mas não colhe nada.",
    ),
    lastSeeds: topic(
      "As últimas sementes",
      "Você não pode esvaziar a sua fileira se, depois, nenhuma casa do adversário chegar até ela. Nesse caso, o jogo acaba e cada um fica com as sementes da sua fileira. Uma colheita que ganhe na hora sempre vale.",
    ),
    owareEnd: topic(
      "Quem ganha",
      "Quem chegar a 25 sementes no depósito ganha na hora. Se o jogo acabar de outro jeito, ganha o depósito mais cheio. Com 24 para cada um, é empate.",
    ),
    cycle: topic(
      "Andar em círculos",
      "Às vezes as últimas sementes ficam dando voltas e ninguém colhe. Se os dois concordarem, o jogo acaba e cada um fica com as sementes da sua fileira. Se a mesma posição aparecer três vezes, ele acaba na hora.",
    ),
    mancalaBoard: topic(
      "O tabuleiro",
      "Você tem uma fileira de seis casas, com um oásis no fim. Cada casa começa com 3 sementes, ou até 6 se você quiser. Cada um joga na sua vez. Tente encher o seu oásis.",
    ),
    kalahBoard: topic(
      "O tabuleiro",
      "Você tem uma fileira de seis casas, com um oásis no fim. Cada casa começa com 4 sementes, ou de 3 a 6 se você quiser. Cada um joga na sua vez. Tente encher o seu oásis.",
    ),
    oasisSow: topic(
      "Semear",
      "Pegue todas as sementes de uma casa sua. Deixe uma por uma, no sentido anti-horário, nas casas seguintes e no seu oásis. Pule só o oásis do adversário.",
    ),
    again: topic("Jogar de novo", "Se a sua última semente cair no seu oásis, você joga de novo."),
    captureOpposite: topic(
      "Capturar",
      "Se a sua última semente cair em uma casa sua vazia, as sementes da casa em frente vão para o seu oásis. A sua fica onde caiu. Isso também se chama “comer as sementes”.",
    ),
    captureBoth: topic(
      "Capturar",
      "Se a sua última semente cair em uma casa sua vazia e a casa em frente tiver sementes, elas vão para o seu oásis junto com a sua.",
    ),
    captureAlways: topic(
      "Capturar",
      "Se a sua última semente cair em uma casa sua vazia, ela vai para o seu oásis, mesmo que a casa em frente esteja vazia. Se houver sementes em frente, elas vão junto.",
    ),
    captureNone: topic("Sem capturas", "Ninguém captura. Se a sua última semente cair em uma casa vazia, ela fica lá."),
    endReach: topic(
      "O fim",
      "O jogo acaba se for a sua vez e você não tiver sementes. Também acaba se for a sua vez, a outra fileira estiver vazia e nenhuma casa sua tiver sementes para chegar lá.",
    ),
    endRow: topic("O fim", "O jogo acaba assim que uma fileira fica vazia."),
    restNobody: topic(
      "Quem ganha",
      "Ganha o oásis mais cheio. Se ficarem iguais, é empate. As sementes que sobram nas casas não contam para ninguém.",
    ),
    restOwner: topic(
      "Quem ganha",
      "As sementes que sobram em uma fileira vão para o oásis do dono delas. Ganha o oásis mais cheio. Se ficarem iguais, é empate.",
    ),
    restEmptier: topic(
      "Quem ganha",
      "As sementes que sobram nas casas vão para quem ficou com a fileira vazia. Se vocês pararem antes para contar, cada um fica com a sua fileira. Ganha o oásis mais cheio. Se ficarem iguais, é empate.",
    ),
  },
};
