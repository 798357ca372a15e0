import type * as en from "../en/lessons.ts";

export const lessons: typeof en.lessons = {
  "oware-sow": {
    title: "Semear",
    stages: [
      "A fileira de baixo é sua e cada casa tem um número. Aperte o 2 para semear essa casa.",
      "As sementes caem para a direita, uma em cada casa. Faça a última cair na sua casa 6.",
      "Depois da sua casa 6, as sementes seguem para a minha fileira. Faça a última cair na minha casa 3.",
      "O jogo começa com 4 sementes em cada casa e cada um joga na sua vez. Semeie a casa que quiser!",
    ],
  },
  "oware-count": {
    title: "Contar",
    stages: [
      "Quem joga bem conta antes de semear. Toque na casa onde vai cair a última semente da sua casa 2.",
      "Não conte os depósitos, que são as covas grandes. Onde vai cair a última semente da sua casa 5?",
      "Na minha fileira, as sementes vão para a esquerda. Onde vai cair a última da sua casa 3?",
      "Minha fileira gasta 6 sementes e as outras voltam para você. Onde vai cair a última da sua casa 6?",
      "Agora uma das grandes! Onde vai cair a última semente da sua casa 4?",
    ],
  },
  "oware-harvest": {
    title: "Colher",
    stages: [
      "Se a sua última semente fizer 2 ou 3 numa casa minha, você colhe essas sementes. Colha 2.",
      "Você só colhe na minha fileira, nunca na sua. Colha 3 sementes.",
      "Só valem 2 ou 3: 1 é pouco e 4 é demais. Descubra a colheita.",
    ],
  },
  "oware-chain": {
    title: "Em cadeia",
    stages: [
      "Ao colher, você leva também a minha casa anterior, se ela tiver 2 ou 3. Colha duas casas de uma vez.",
      "A cadeia continua para trás, enquanto cada casa tiver 2 ou 3. Colha 9 sementes!",
      "Uma casa com outro número quebra a cadeia. Descubra a maior colheita.",
    ],
  },
  "oware-win": {
    title: "Chegar a 25",
    stages: [
      "São 48 sementes, então ganha quem colher 25. Você tem 23: ganhe o jogo!",
      "Você tem 22, e 24 é só a metade. Ganhe com uma só jogada.",
    ],
  },
  "oware-lap": {
    title: "Volta inteira",
    stages: [
      "Com 12 ou mais sementes você dá a volta e pula a casa de onde saiu. Semeie a casa 3 e observe.",
      "Uma volta gasta 11 sementes. Onde vai cair a última da sua casa 2?",
      "Uma volta pode deixar duas sementes numa casa vazia. Colha 2 sementes.",
    ],
  },
  "oware-forfeit": {
    title: "Tudo, não",
    stages: [
      "Se a colheita for levar todas as minhas sementes, você não colhe nada. Semeie a casa 6 e observe.",
      "Quem tudo quer, tudo perde! Colha, mas deixe algumas sementes para mim.",
      "Há três casas tentadoras. Descubra a que colhe mais de verdade.",
    ],
  },
  "oware-feed": {
    title: "Alimentar",
    stages: [
      "Quando minha fileira está vazia, você tem que me dar sementes. Semeie uma casa que chegue até ela.",
      "Agora só uma casa chega até mim. Conte e me dê sementes!",
      "Se nenhuma casa chegar até mim, o jogo acaba e você fica com a sua fileira. Semeie uma casa e observe.",
    ],
  },
  "oware-cycle": {
    title: "Andar em círculos",
    stages: [
      "Com poucas sementes, o jogo pode não ter fim. Semeie a sua semente até voltarmos ao começo.",
      "Isso é um ciclo: combinamos parar e cada um fica com a sua fileira. Quem ganha?",
      "Antes de aceitar parar, some cada fileira ao depósito do dono. Quem ganha aqui?",
    ],
  },
  "oware-defend": {
    title: "Defender",
    stages: [
      "Eu também colho, e minhas 2 sementes estão mirando a sua que está sozinha. Salve-a!",
      "Casas com 1 ou 2 sementes são fracas, mas 3 já é demais para mim. Salve as duas com uma só jogada.",
      "O que você semeia pode me dar uma colheita. Descubra a jogada que não me deixa nada.",
    ],
  },
  "oware-plan": {
    title: "Pensar à frente",
    stages: [
      "Só tenho uma jogada: imagine onde minhas sementes vão cair. Colha 2 na sua segunda jogada.",
      "Às vezes falta uma semente para uma casa chegar lá. Prepare a casa e depois colha 2.",
      "Agora tenho duas jogadas: pense nas duas. Colha 2 sementes em duas jogadas, não importa o que eu faça.",
    ],
  },
  "mancala-sow": {
    title: "Semear",
    stages: [
      "A fileira de baixo é sua e cada casa tem um número. Aperte o 2 para semear essa casa.",
      "As sementes caem para a direita, uma em cada casa. Faça a última cair na sua casa 6.",
      "O jogo começa com 3 sementes em cada casa e cada um joga na sua vez. Semeie a casa que quiser!",
    ],
  },
  "mancala-oasis": {
    title: "O oásis",
    stages: [
      "Seu oásis fica depois da casa 6, e ganha o oásis mais cheio. Deixe cair uma semente no seu.",
      "Depois do seu oásis, as sementes seguem para a minha fileira. Faça a última cair na minha casa 2.",
      "Você sempre pula o meu oásis. Dê a volta, para a última semente cair na sua casa 1.",
    ],
  },
  "mancala-count": {
    title: "Contar",
    stages: [
      "Quem joga bem conta antes de semear. Toque na casa onde vai cair a última semente da sua casa 2.",
      "Lembre-se de contar o seu oásis. Onde vai cair a última semente da sua casa 5?",
      "Pode não ser numa casa! Onde vai cair a última semente da sua casa 3?",
      "Conte o seu oásis, mas não o meu. Onde vai cair a última semente da sua casa 6?",
      "Agora uma das grandes! Onde vai cair a última semente da sua casa 4?",
    ],
  },
  "mancala-again": {
    title: "Jogar de novo",
    stages: [
      "Se a última semente cair no seu oásis, você joga de novo. Experimente!",
      "Para isso, a casa 6 precisa de 1 semente, a casa 5 de 2, e assim por diante. Qual casa tem a conta certa?",
      "Há duas casas prontas, mas a ordem importa. Termine no seu oásis duas vezes seguidas.",
      "Uma jogada pode preparar a próxima. Termine no seu oásis três vezes seguidas!",
    ],
  },
  "mancala-capture": {
    title: "Comer",
    stages: [
      "Se a última semente cair numa casa sua vazia, você come as minhas sementes da frente. Coma 4.",
      "Sua casa tem que estar vazia e a minha tem que ter sementes. Descubra como comer.",
      "Aqui dá para comer de dois jeitos. Escolha o que rende mais.",
      "Você também pode comer depois de dar a volta. Ponha 5 sementes no seu oásis com uma só jogada.",
    ],
  },
  "mancala-ending": {
    title: "O fim do jogo",
    stages: [
      "O jogo acaba quando quem vai jogar não tem sementes. Semeie a sua última e ganhe!",
      "Só contam os oásis, não as sementes que sobram nas casas. Quem ganhou este jogo?",
      "Também acaba se minha fileira está vazia e nenhuma casa sua chega lá. Quem ganhou?",
      "Você está perdendo por 2 e tem 3 sementes para semear. Ganhe o jogo!",
    ],
  },
  "mancala-defend": {
    title: "Defender",
    stages: [
      "Eu também como, e minha semente vai cair na frente da sua casa 3. Salve as suas sementes!",
      "O que você semeia pode me dar o que comer. Descubra a jogada que não me deixa nada.",
    ],
  },
  "mancala-plan": {
    title: "Pensar à frente",
    stages: [
      "Comer encerra a sua vez, então jogue primeiro para o oásis. Junte 5 sementes antes de eu jogar.",
      "Jogar para o oásis pode esvaziar a casa de que você precisa. Junte 6 sementes antes de eu jogar.",
      "Mire em duas casas minhas e eu só salvo uma. Coma na sua segunda jogada, não importa o que eu faça.",
    ],
  },
};
