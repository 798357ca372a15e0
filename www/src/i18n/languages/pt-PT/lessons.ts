import type * as en from "../en/lessons.ts";

export const lessons: typeof en.lessons = {
  "oware-sow": {
    title: "Semear",
    stages: [
      "A fila de baixo é tua e cada casa tem um número. Carrega no 2 para semear essa casa.",
      "As sementes caem para a direita, uma em cada casa. Faz a última cair na tua casa 6.",
      "Depois da tua casa 6, as sementes seguem para a minha fila. Faz a última cair na minha casa 3.",
      "O jogo começa com 4 sementes em cada casa e jogamos à vez. Semeia a casa que quiseres!",
    ],
  },
  "oware-count": {
    title: "Contar",
    stages: [
      "Quem joga bem conta antes de semear. Toca na casa onde vai cair a última semente da tua casa 2.",
      "Não contes os depósitos, que são as covas grandes. Onde vai cair a última semente da tua casa 5?",
      "Na minha fila, as sementes vão para a esquerda. Onde vai cair a última da tua casa 3?",
      "A minha fila gasta 6 sementes e as outras voltam para ti. Onde vai cair a última da tua casa 6?",
      "Agora uma das grandes! Onde vai cair a última semente da tua casa 4?",
    ],
  },
  "oware-harvest": {
    title: "Colher",
    stages: [
      "Se a tua última semente fizer 2 ou 3 numa casa minha, colhes essas sementes. Colhe 2.",
      "Só se colhe na minha fila, nunca na tua. Colhe 3 sementes.",
      "Só valem 2 ou 3: 1 é pouco e 4 é demais. Descobre a colheita.",
    ],
  },
  "oware-chain": {
    title: "Em cadeia",
    stages: [
      "Ao colher, levas também a minha casa anterior, se tiver 2 ou 3. Colhe duas casas de uma vez.",
      "A cadeia continua para trás, enquanto cada casa tiver 2 ou 3. Colhe 9 sementes!",
      "Uma casa com outro número quebra a cadeia. Descobre a maior colheita.",
    ],
  },
  "oware-win": {
    title: "Chegar a 25",
    stages: [
      "Há 48 sementes, por isso ganha quem colher 25. Tens 23: ganha o jogo!",
      "Tens 22, e 24 é só metade. Ganha numa só jogada.",
    ],
  },
  "oware-lap": {
    title: "Volta inteira",
    stages: [
      "Com 12 ou mais sementes dás a volta e saltas a casa de onde saíste. Semeia a casa 3 e repara.",
      "Uma volta gasta 11 sementes. Onde vai cair a última da tua casa 2?",
      "Uma volta pode deixar duas sementes numa casa vazia. Colhe 2 sementes.",
    ],
  },
  "oware-forfeit": {
    title: "Tudo, não",
    stages: [
      "Se a colheita levasse todas as minhas sementes, não colhes nada. Semeia a casa 6 e repara.",
      "Quem tudo quer, tudo perde! Colhe, mas deixa-me algumas sementes.",
      "Há três casas tentadoras. Descobre a que colhe mesmo mais.",
    ],
  },
  "oware-feed": {
    title: "Alimentar",
    stages: [
      "Quando a minha fila está vazia, tens de me dar sementes. Semeia uma casa que chegue à minha fila.",
      "Agora só uma casa chega até mim. Conta e dá-me sementes!",
      "Se nenhuma casa chegar até mim, o jogo acaba e ficas com a tua fila. Semeia uma casa e repara.",
    ],
  },
  "oware-cycle": {
    title: "Andar às voltas",
    stages: [
      "Com poucas sementes, o jogo pode não ter fim. Semeia a tua semente até voltarmos ao início.",
      "Isto é um ciclo: combinamos parar e cada um fica com a sua fila. Quem ganha?",
      "Antes de aceitares parar, soma cada fila ao seu depósito. Quem ganha aqui?",
    ],
  },
  "oware-defend": {
    title: "Defender",
    stages: [
      "Eu também colho, e as minhas 2 sementes apontam à tua que está sozinha. Salva-a!",
      "Casas com 1 ou 2 sementes são fracas, mas 3 já é demais para mim. Salva as duas numa só jogada.",
      "O que semeias pode dar-me uma colheita. Descobre a jogada que não me deixa nada.",
    ],
  },
  "oware-plan": {
    title: "Pensar à frente",
    stages: [
      "Só tenho uma jogada: imagina onde vão cair as minhas sementes. Colhe 2 na tua segunda jogada.",
      "Às vezes falta uma semente para uma casa lá chegar. Prepara-a e depois colhe 2.",
      "Agora tenho duas jogadas: pensa nas duas. Colhe 2 sementes em duas jogadas, faça eu o que fizer.",
    ],
  },
  "mancala-sow": {
    title: "Semear",
    stages: [
      "A fila de baixo é tua e cada casa tem um número. Carrega no 2 para semear essa casa.",
      "As sementes caem para a direita, uma em cada casa. Faz a última cair na tua casa 6.",
      "O jogo começa com 3 sementes em cada casa e jogamos à vez. Semeia a casa que quiseres!",
    ],
  },
  "mancala-oasis": {
    title: "O oásis",
    stages: [
      "O teu oásis fica depois da casa 6, e ganha o oásis mais cheio. Deixa cair uma semente no teu.",
      "Depois do teu oásis, as sementes seguem para a minha fila. Faz a última cair na minha casa 2.",
      "Saltas sempre o meu oásis. Dá a volta, para a última semente cair na tua casa 1.",
    ],
  },
  "mancala-count": {
    title: "Contar",
    stages: [
      "Quem joga bem conta antes de semear. Toca na casa onde vai cair a última semente da tua casa 2.",
      "Não te esqueças de contar o teu oásis. Onde vai cair a última semente da tua casa 5?",
      "Pode não ser numa casa! Onde vai cair a última semente da tua casa 3?",
      "Conta o teu oásis, mas não o meu. Onde vai cair a última semente da tua casa 6?",
      "Agora uma das grandes! Onde vai cair a última semente da tua casa 4?",
    ],
  },
  "mancala-again": {
    title: "Jogar outra vez",
    stages: [
      "Se a última semente cair no teu oásis, jogas outra vez. Experimenta!",
      "Para isso, a casa 6 precisa de 1 semente, a casa 5 de 2, e assim por diante. Que casa tem a conta certa?",
      "Há duas casas prontas, mas a ordem importa. Acaba no teu oásis duas vezes seguidas.",
      "Uma jogada pode preparar a seguinte. Acaba no teu oásis três vezes seguidas!",
    ],
  },
  "mancala-capture": {
    title: "Comer",
    stages: [
      "Se a última semente cair numa casa tua vazia, comes as minhas sementes em frente. Come 4.",
      "A tua casa tem de estar vazia e a minha tem de ter sementes. Descobre como comer.",
      "Aqui podes comer de duas maneiras. Escolhe a que dá mais.",
      "Também podes comer depois de dar a volta. Põe 5 sementes no teu oásis numa só jogada.",
    ],
  },
  "mancala-ending": {
    title: "O fim do jogo",
    stages: [
      "O jogo acaba quando quem vai jogar não tem sementes. Semeia a tua última e ganha!",
      "Só contam os oásis, não as sementes que ficam nas casas. Quem ganhou este jogo?",
      "Também acaba se a minha fila está vazia e nenhuma casa tua lá chega. Quem ganhou?",
      "Estás a perder por 2 e tens 3 sementes para semear. Ganha o jogo!",
    ],
  },
  "mancala-defend": {
    title: "Defender",
    stages: [
      "Eu também como, e a minha semente vai cair em frente da tua casa 3. Salva as tuas sementes!",
      "O que semeias pode dar-me de comer. Descobre a jogada que não me deixa nada.",
    ],
  },
  "mancala-plan": {
    title: "Pensar à frente",
    stages: [
      "Comer acaba a tua vez, por isso joga primeiro para o oásis. Junta 5 sementes antes de eu jogar.",
      "Jogar para o oásis pode esvaziar a casa de que precisas. Junta 6 sementes antes de eu jogar.",
      "Aponta a duas casas minhas e eu só salvo uma. Come na tua segunda jogada, faça eu o que fizer.",
    ],
  },
};
