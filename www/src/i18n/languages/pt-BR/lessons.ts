import type * as en from "../en/lessons.ts";

export const lessons: typeof en.lessons = {
  "oware-sow": {
    title: "Semear",
    stages: [
      "Toque na casa 2 para semear.",
      "Uma semente em cada casa. Chegue à casa 6!",
      "As sementes seguem para a minha fileira. Chegue à minha casa 3!",
      "O tabuleiro está cheio. Semeie a casa que quiser!",
    ],
  },
  "oware-count": {
    title: "Contar",
    stages: [
      "Conte a partir da casa 2. Onde cai a última semente?",
      "Pule as covas grandes. Onde cai a última da casa 5?",
      "Onde cai a última semente da casa 3?",
      "Vai e volta! Onde cai a última da casa 6?",
      "Quantas sementes! Onde cai a última da casa 4?",
    ],
  },
  "oware-harvest": {
    title: "Colher",
    stages: [
      "Termine em uma casa minha com 1 semente. Ficam 2, e você colhe!",
      "Também dá para colher 3. Só na minha fileira!",
      "Só valem 2 ou 3. Descubra a colheita!",
    ],
  },
  "ouri-single": {
    title: "Semente sozinha",
    stages: [
      "Uma semente sozinha tem que esperar. Semeie a casa mais cheia.",
      "Se todas estiverem sozinhas, qualquer uma vale. Chegue à casa 5!",
      "A casa 6 tem que esperar. Descubra outra colheita!",
    ],
  },
  "oware-chain": {
    title: "Em cadeia",
    stages: [
      "A casa de trás também conta. Colha as duas!",
      "Várias casas seguidas com 2 ou 3! Colha 9 sementes.",
      "A minha casa 3 quebra a cadeia. Descubra a maior colheita.",
    ],
  },
  "oware-win": {
    title: "Chegar a 25",
    stages: ["Ganha quem chegar a 25. Você já tem 23!", "Você tem 22. Ganhe com uma só jogada!"],
  },
  "oware-lap": {
    title: "Volta inteira",
    stages: [
      "Na volta, pule a casa de onde saiu. Semeie a casa 3!",
      "Uma volta leva 11 sementes. Onde cai a última da casa 2?",
      "Dê a volta inteira e colha 2.",
    ],
  },
  "oware-forfeit": {
    title: "Nunca colher tudo",
    stages: [
      "Você nunca pode colher todas as minhas sementes. Experimente a casa 6!",
      "Colha, mas deixe algumas sementes para mim.",
      "Colha o máximo que puder, sem levar tudo.",
    ],
  },
  "oware-feed": {
    title: "Alimentar",
    stages: [
      "Minha fileira está vazia. Você tem que me passar sementes!",
      "Só uma casa chega até mim. Qual é?",
      "Se não puder me alimentar, você fica com a sua fileira. Semeie!",
    ],
  },
  "ouri-slam": {
    title: "Colher tudo",
    stages: [
      "Você pode colher todas as minhas sementes. Depois, joga de novo!",
      "Ainda é a sua vez. Agora você tem que me alimentar!",
      "Colha tudo. Se não puder me alimentar, o jogo acaba.",
    ],
  },
  "oware-cycle": {
    title: "Andar em círculos",
    stages: [
      "Vá jogando a sua semente. Será que isso acaba?",
      "Vamos parar: cada um fica com a sua fileira. Quem ganha?",
      "Some cada fileira ao depósito do dono. Quem ganha?",
    ],
  },
  "oware-defend": {
    title: "Defender",
    stages: [
      "Eu também colho! Salve a sua casa 2.",
      "Uma casa com 3 está segura. Salve as duas de uma vez!",
      "Semeie com cuidado. Não deixe nada para eu colher.",
    ],
  },
  "ouri-defend": {
    title: "Defender",
    stages: [
      "Eu também colho! Salve a sua casa 2.",
      "Semeie com cuidado. Não deixe nada para eu colher.",
      "Minha semente sozinha também espera. Não deixe nada para mim!",
    ],
  },
  "oware-plan": {
    title: "Pensar à frente",
    stages: [
      "Imagine a minha única jogada. Colha na sua segunda jogada.",
      "Falta uma semente na casa 6. Complete e depois colha!",
      "Agora tenho duas opções. Colha na sua segunda jogada.",
    ],
  },
  "ouri-plan": {
    title: "Pensar à frente",
    stages: [
      "Imagine a minha única jogada. Colha na sua segunda jogada.",
      "Agora tenho duas opções. Colha na sua segunda jogada.",
    ],
  },
  "oware-kroo": {
    title: "O kroo",
    stages: [
      "Kroo é uma casa bem cheia, que dá a volta. Semeie o seu!",
      "Este kroo pode crescer. Ponha mais uma semente nele e depois colha 6.",
      "Agora o kroo colhe 7. Prepare-o para colher 10!",
    ],
  },
  "oware-shield": {
    title: "Parar um kroo",
    stages: [
      "Meu kroo está pronto! Passe uma semente para ele, e ele erra.",
      "Meu kroo ameaça a sua casa 5. Ponha mais uma nela!",
      "Onde meu kroo vai parar? Não deixe nada para mim!",
    ],
  },
  "oware-reserve": {
    title: "Jogadas de reserva",
    stages: [
      "Guarde as suas sementes para jogar depois. Não me passe nenhuma!",
      "Sementes sozinhas rendem mais. Jogue 3 vezes sem me passar nenhuma semente.",
      "Agora jogue 5 vezes sem me passar nenhuma semente.",
    ],
  },
  "oware-starve": {
    title: "Deixar sem sementes",
    stages: [
      "Só me resta uma semente. Deixe as suas longe, para não chegarem até mim!",
      "Espere as minhas sementes acabarem. Ganhe em 2 jogadas.",
      "Primeiro colha, depois espere. Ganhe em 3 jogadas.",
    ],
  },
  "oware-ending": {
    title: "Contar o final",
    stages: [
      "Conte cada fileira com o depósito. Quem ganha, se pararmos?",
      "Faça as contas das duas jogadas. Uma empata, a outra ganha!",
      "Você precisa de 25, contando a sua fileira. Ganhe em 2 jogadas.",
    ],
  },
  "mancala-sow": {
    title: "Semear",
    stages: [
      "Toque na casa 2 para semear.",
      "Uma semente em cada casa. Chegue à casa 6!",
      "O tabuleiro está cheio. Semeie a casa que quiser!",
    ],
  },
  "mancala-oasis": {
    title: "O oásis",
    stages: [
      "Este é o seu oásis. Ponha uma semente nele!",
      "As sementes seguem para a minha fileira. Chegue à minha casa 2!",
      "Pule o meu oásis. Dê a volta até a sua casa 1!",
    ],
  },
  "mancala-count": {
    title: "Contar",
    stages: [
      "Conte a partir da casa 2. Onde cai a última semente?",
      "Seu oásis conta. Onde cai a última da casa 5?",
      "Onde cai a última semente da casa 3?",
      "Pule o meu oásis. Onde cai a última da casa 6?",
      "Quantas sementes! Onde cai a última da casa 4?",
    ],
  },
  "mancala-again": {
    title: "Jogadas extras",
    stages: [
      "Termine no seu oásis e jogue de novo!",
      "Qual casa termina certinho no seu oásis?",
      "A ordem importa. Termine duas vezes no seu oásis!",
      "Agora termine três vezes no seu oásis!",
    ],
  },
  "mancala-capture": {
    title: "Capturar",
    stages: [
      "Termine na sua casa vazia. Você captura as sementes da casa em frente!",
      "Procure uma casa sua vazia, com sementes em frente. Capture essas sementes!",
      "Há duas capturas. Escolha a maior!",
      "Dê a volta inteira e capture!",
    ],
  },
  "kalah-capture": {
    title: "Capturar",
    stages: [
      "Termine na sua casa vazia. Capture essa semente e as da casa em frente!",
      "Procure uma casa sua vazia, com sementes em frente. Capture essas sementes!",
      "Há duas capturas. Escolha a maior!",
    ],
  },
  "mancala-ending": {
    title: "O fim do jogo",
    stages: [
      "Sem sementes para jogar, o jogo acaba. Semeie a sua última!",
      "Só os oásis contam. Quem ganhou?",
      "Você não alcança minha fileira vazia: acabou. Quem ganhou?",
      "Você está perdendo por 2. Vire o jogo!",
    ],
  },
  "kalah-ending": {
    title: "O fim do jogo",
    stages: [
      "Quando uma fileira fica vazia, o jogo acaba. Semeie a sua última!",
      "Cada um fica com a sua fileira. Ganhe com uma só jogada!",
      "Minha fileira conta para mim. Não me passe sementes e ganhe!",
    ],
  },
  "mancala-defend": {
    title: "Defender",
    stages: ["Eu também capturo! Salve a sua casa 3.", "Semeie com cuidado. Não deixe nada para eu capturar."],
  },
  "kalah-defend": {
    title: "Defender",
    stages: ["Eu também capturo! Salve a sua casa 3.", "Semeie com cuidado. Não deixe nada para eu capturar."],
  },
  "mancala-plan": {
    title: "Pensar à frente",
    stages: [
      "Primeiro ganhe outra jogada. Depois capture!",
      "Esvazie a casa de que você precisa. Depois capture!",
      "Ameace duas casas minhas. Só consigo salvar uma!",
    ],
  },
  "kalah-plan": {
    title: "Pensar à frente",
    stages: ["Primeiro ganhe outra jogada. Depois capture!", "Esvazie a casa de que você precisa. Depois capture!"],
  },
};
