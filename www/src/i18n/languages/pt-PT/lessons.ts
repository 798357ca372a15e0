import type * as en from "../en/lessons.ts";

export const lessons: typeof en.lessons = {
  "oware-sow": {
    title: "Semear",
    stages: [
      "Toca na casa 2 para semear.",
      "Uma semente em cada casa. Chega à casa 6!",
      "As sementes seguem para a minha fila. Chega à minha casa 3!",
      "O tabuleiro está cheio. Semeia a casa que quiseres!",
    ],
  },
  "oware-count": {
    title: "Contar",
    stages: [
      "Conta a partir da casa 2. Onde cai a última semente?",
      "Salta as covas grandes. Onde cai a última da casa 5?",
      "Onde cai a última semente da casa 3?",
      "Vai e volta! Onde cai a última da casa 6?",
      "Tantas sementes! Onde cai a última da casa 4?",
    ],
  },
  "oware-harvest": {
    title: "Colher",
    stages: [
      "Acaba numa casa minha com 1 semente. Ficam 2, e colhes as duas!",
      "Também podes colher 3. Só na minha fila!",
      "Só valem 2 ou 3. Descobre a colheita!",
    ],
  },
  "ouri-single": {
    title: "Semente sozinha",
    stages: [
      "Uma semente sozinha tem de esperar. Semeia a casa mais cheia.",
      "Se estiverem todas sozinhas, podes jogá-las. Chega à casa 5!",
      "A casa 6 tem de esperar. Descobre outra colheita!",
    ],
  },
  "oware-chain": {
    title: "Em cadeia",
    stages: [
      "A casa de trás também conta. Colhe as duas!",
      "Várias casas seguidas com 2 ou 3! Colhe 9 sementes.",
      "A minha casa 3 quebra a cadeia. Descobre a maior colheita.",
    ],
  },
  "oware-win": {
    title: "Chegar a 25",
    stages: ["Ganha quem chegar a 25. Já tens 23!", "Tens 22. Ganha numa só jogada!"],
  },
  "oware-lap": {
    title: "Volta inteira",
    stages: [
      "Na volta, salta a casa de onde saíste. Semeia a casa 3!",
      "Uma volta leva 11 sementes. Onde cai a última da casa 2?",
      "Dá a volta inteira e colhe 2.",
    ],
  },
  "oware-forfeit": {
    title: "Nunca colher tudo",
    stages: [
      "Nunca podes colher todas as minhas sementes. Experimenta a casa 6!",
      "Colhe, mas deixa-me algumas sementes.",
      "Colhe o mais que puderes, sem levar tudo.",
    ],
  },
  "oware-feed": {
    title: "Alimentar",
    stages: [
      "A minha fila está vazia. Tens de me dar sementes!",
      "Só uma casa chega até mim. Qual é?",
      "Se não me puderes alimentar, ficas com a tua fila. Semeia!",
    ],
  },
  "ouri-slam": {
    title: "Colher tudo",
    stages: [
      "Podes colher todas as minhas sementes. Depois, jogas outra vez!",
      "Ainda é a tua vez. Agora tens de me alimentar!",
      "Colhe tudo. Se não me puderes alimentar, o jogo acaba.",
    ],
  },
  "oware-cycle": {
    title: "Andar às voltas",
    stages: [
      "Vai jogando a tua semente. Será que isto acaba?",
      "Vamos parar: cada um fica com a sua fila. Quem ganha?",
      "Junta cada fila ao seu depósito. Quem ganha?",
    ],
  },
  "oware-defend": {
    title: "Defender",
    stages: [
      "Eu também colho! Salva a tua casa 2.",
      "Uma casa com 3 está segura. Salva as duas de uma vez!",
      "Semeia com cuidado. Não me deixes nada para colher.",
    ],
  },
  "ouri-defend": {
    title: "Defender",
    stages: [
      "Eu também colho! Salva a tua casa 2.",
      "Semeia com cuidado. Não me deixes nada para colher.",
      "A minha semente sozinha também espera. Não me deixes nada!",
    ],
  },
  "oware-plan": {
    title: "Pensar à frente",
    stages: [
      "Imagina a minha única jogada. Colhe na tua segunda jogada.",
      "Falta uma semente à casa 6. Põe lá uma e depois colhe!",
      "Agora tenho duas escolhas. Colhe na tua segunda jogada.",
    ],
  },
  "ouri-plan": {
    title: "Pensar à frente",
    stages: [
      "Imagina a minha única jogada. Colhe na tua segunda jogada.",
      "Agora tenho duas escolhas. Colhe na tua segunda jogada.",
    ],
  },
  "oware-kroo": {
    title: "O kroo",
    stages: [
      "Um kroo é uma casa bem cheia, que dá a volta. Semeia o teu!",
      "Este kroo pode crescer. Junta uma semente e depois colhe 6.",
      "Agora o kroo colhe 7. Prepara-o para colher 10!",
    ],
  },
  "oware-shield": {
    title: "Travar um kroo",
    stages: [
      "O meu kroo está pronto! Dá-lhe uma semente, para ele falhar.",
      "O meu kroo ameaça a tua casa 5. Põe lá mais uma!",
      "Onde acaba o meu kroo? Não me deixes nada!",
    ],
  },
  "oware-reserve": {
    title: "Jogadas de reserva",
    stages: [
      "Guarda as tuas sementes para jogares depois. Não me dês nenhuma!",
      "Sementes sozinhas rendem mais. Joga 3 vezes sem me dar nada.",
      "Agora joga 5 vezes sem me dar nada.",
    ],
  },
  "oware-starve": {
    title: "Deixar sem sementes",
    stages: [
      "Só me resta uma semente. Deixa as tuas longe, para não chegarem até mim!",
      "Espera que eu fique sem sementes. Ganha em 2 jogadas.",
      "Primeiro colhe, depois espera. Ganha em 3 jogadas.",
    ],
  },
  "oware-ending": {
    title: "Contar o final",
    stages: [
      "Conta cada fila com o seu depósito. Quem ganha, se pararmos?",
      "Faz as contas às duas jogadas. Uma empata, a outra ganha!",
      "Precisas de 25, contando a tua fila. Ganha em 2 jogadas.",
    ],
  },
  "mancala-sow": {
    title: "Semear",
    stages: [
      "Toca na casa 2 para semear.",
      "Uma semente em cada casa. Chega à casa 6!",
      "O tabuleiro está cheio. Semeia a casa que quiseres!",
    ],
  },
  "mancala-oasis": {
    title: "O oásis",
    stages: [
      "Este é o teu oásis. Põe lá uma semente!",
      "As sementes seguem para a minha fila. Chega à minha casa 2!",
      "Salta o meu oásis. Dá a volta até à tua casa 1!",
    ],
  },
  "mancala-count": {
    title: "Contar",
    stages: [
      "Conta a partir da casa 2. Onde cai a última semente?",
      "O teu oásis conta. Onde cai a última da casa 5?",
      "Onde cai a última semente da casa 3?",
      "Salta o meu oásis. Onde cai a última da casa 6?",
      "Tantas sementes! Onde cai a última da casa 4?",
    ],
  },
  "mancala-again": {
    title: "Jogadas extra",
    stages: [
      "Acaba no teu oásis e jogas outra vez!",
      "Que casa acaba mesmo no teu oásis?",
      "A ordem conta. Acaba duas vezes no teu oásis!",
      "Agora acaba três vezes no teu oásis!",
    ],
  },
  "mancala-capture": {
    title: "Capturar",
    stages: [
      "Acaba na tua casa vazia. Capturas as sementes em frente!",
      "Procura uma casa tua vazia, com sementes em frente. Captura essas sementes!",
      "Há duas capturas. Escolhe a maior!",
      "Dá a volta inteira e captura!",
    ],
  },
  "kalah-capture": {
    title: "Capturar",
    stages: [
      "Acaba na tua casa vazia. Capturas essa semente e as da casa em frente!",
      "Procura uma casa tua vazia, com sementes em frente. Captura essas sementes!",
      "Há duas capturas. Escolhe a maior!",
    ],
  },
  "mancala-ending": {
    title: "O fim do jogo",
    stages: [
      "Sem sementes para jogar, o jogo acaba. Semeia a tua última!",
      "Só contam os oásis. Quem ganhou?",
      "Não chegas à minha fila vazia: acabou. Quem ganhou?",
      "Estás a perder por 2. Ganha o jogo!",
    ],
  },
  "kalah-ending": {
    title: "O fim do jogo",
    stages: [
      "Quando uma fila fica vazia, o jogo acaba. Semeia a tua última!",
      "Cada um fica com a sua fila. Guarda a tua: ganha numa jogada!",
      "A minha fila conta para mim. Não me dês nada e ganha!",
    ],
  },
  "mancala-defend": {
    title: "Defender",
    stages: ["Eu também capturo! Salva a tua casa 3.", "Semeia com cuidado. Não me deixes nada para capturar."],
  },
  "kalah-defend": {
    title: "Defender",
    stages: ["Eu também capturo! Salva a tua casa 3.", "Semeia com cuidado. Não me deixes nada para capturar."],
  },
  "mancala-plan": {
    title: "Pensar à frente",
    stages: [
      "Primeiro ganha outra jogada. Depois captura!",
      "Esvazia a casa de que precisas. Depois captura!",
      "Ameaça duas casas minhas. Só consigo salvar uma!",
    ],
  },
  "kalah-plan": {
    title: "Pensar à frente",
    stages: ["Primeiro ganha outra jogada. Depois captura!", "Esvazia a casa de que precisas. Depois captura!"],
  },
};
