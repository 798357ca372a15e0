import type * as en from "../en/rulebook.ts";

// @__NO_SIDE_EFFECTS__
const topic = (title: string, text: string) => ({ title, text });

export const rulebook: typeof en.rulebook = {
  note: "Nas figuras, a seta mostra onde caiu a última semente e a cruz marca uma casa que não se pode jogar.",
  start: "Sul em baixo, Norte em cima",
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
      "Tens uma fila de seis casas, com um depósito no fim. Cada casa começa com 4 sementes. Joga-se à vez. Tenta colher mais sementes do que o adversário.",
    ),
    owareSow: topic(
      "Semear",
      "Pega em todas as sementes de uma casa tua. Deixa uma em cada casa seguinte, no sentido contrário ao dos ponteiros do relógio, e nenhuma nos depósitos. Com 12 ou mais dás a volta: salta a casa de onde saíste.",
    ),
    harvest: topic(
      "Colher",
      "Se a tua última semente cair numa casa do adversário e a casa ficar com 2 ou 3, leva-as para o teu depósito. Continua a colher nas casas de trás, enquanto houver 2 ou 3 do lado dele.",
    ),
    forfeit: topic(
      "Nunca colher tudo",
      "Não podes colher todas as sementes do adversário. Nesse caso, semeias mas não colhes nada.",
    ),
    feed: topic(
      "Alimentar",
      "Se o adversário não tiver sementes, tens de jogar uma casa que lhe dê alguma. Se não conseguires, ficas com as sementes da tua fila e o jogo acaba.",
    ),
    single: topic(
      "A semente sozinha espera",
      "Não podes jogar uma casa com uma só semente enquanto puderes jogar uma casa com mais. Mas, se só ela chegar à fila vazia, joga-a.",
    ),
    takeAll: topic(
      "Colher tudo",
      "Podes colher todas as sementes do adversário. Se o jogo não acabar, jogas outra vez e tens de lhe dar sementes.",
    ),
    slamForbidden: topic(
      "Nunca colher tudo",
      "Não podes fazer uma jogada que colha todas as sementes do adversário. Se não tiveres outra, semeias mas não colhes nada.",
    ),
    lastSeeds: topic(
      "As últimas sementes",
      "Não podes esvaziar a tua fila se, depois, nenhuma casa do adversário lá chegar. Nesse caso, o jogo acaba e cada um fica com as sementes da sua fila. Uma colheita que ganhe logo o jogo vale sempre.",
    ),
    owareEnd: topic(
      "Quem ganha",
      "Quem chegar a 25 sementes no depósito ganha logo. Se o jogo acabar de outra forma, ganha o depósito mais cheio. Com 24 para cada um, é empate.",
    ),
    cycle: topic(
      "Andar às voltas",
      "Às vezes as últimas sementes andam às voltas e ninguém colhe. Se os dois concordarem, o jogo acaba e cada um fica com as sementes da sua fila. Se a mesma posição aparecer três vezes, acaba logo.",
    ),
    mancalaBoard: topic(
      "O tabuleiro",
      "Tens uma fila de seis casas, com um oásis no fim. Cada casa começa com 3 sementes, ou até 6 se quiseres. Joga-se à vez. Tenta encher o teu oásis.",
    ),
    kalahBoard: topic(
      "O tabuleiro",
      "Tens uma fila de seis casas, com um oásis no fim. Cada casa começa com 4 sementes, ou de 3 a 6 se quiseres. Joga-se à vez. Tenta encher o teu oásis.",
    ),
    oasisSow: topic(
      "Semear",
      "Pega em todas as sementes de uma casa tua. Deixa-as uma a uma, no sentido contrário ao dos ponteiros do relógio, nas casas seguintes e no teu oásis. Salta só o oásis do adversário.",
    ),
    again: topic("Jogar outra vez", "Se a tua última semente cair no teu oásis, jogas outra vez."),
    captureOpposite: topic(
      "Capturar",
      "Se a tua última semente cair numa casa tua vazia, as sementes da casa em frente vão para o teu oásis. A tua fica onde caiu. Há quem chame a isto «comer» as sementes.",
    ),
    captureBoth: topic(
      "Capturar",
      "Se a tua última semente cair numa casa tua vazia e a casa em frente tiver sementes, elas vão para o teu oásis juntamente com a tua.",
    ),
    captureAlways: topic(
      "Capturar",
      "Se a tua última semente cair numa casa tua vazia, vai para o teu oásis, mesmo que a casa em frente esteja vazia. Se houver sementes em frente, vão com ela.",
    ),
    captureNone: topic("Sem capturas", "Ninguém captura. Se a tua última semente cair numa casa vazia, fica lá."),
    endReach: topic(
      "O fim",
      "O jogo acaba se for a tua vez e não tiveres sementes. Também acaba se for a tua vez, a outra fila estiver vazia e nenhuma casa tua tiver sementes para lá chegar.",
    ),
    endRow: topic("O fim", "O jogo acaba assim que uma fila fica vazia."),
    restNobody: topic(
      "Quem ganha",
      "Ganha o oásis mais cheio. Se ficarem iguais, é empate. As sementes que sobram nas casas não contam para ninguém.",
    ),
    restOwner: topic(
      "Quem ganha",
      "As sementes que sobram numa fila vão para o oásis do seu dono. Ganha o oásis mais cheio. Se ficarem iguais, é empate.",
    ),
    restEmptier: topic(
      "Quem ganha",
      "As sementes que sobram nas casas vão para quem ficou com a fila vazia. Se pararem mais cedo para contar, cada um fica com a sua fila. Ganha o oásis mais cheio. Se ficarem iguais, é empate.",
    ),
  },
};
