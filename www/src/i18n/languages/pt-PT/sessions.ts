import type * as en from "../en/sessions.ts";

export const sessions: typeof en.sessions = {
  heading: (number, title) => `Aula ${number}: ${title}`,
  plans: {
    oware: {
      sow: {
        title: "Semear e contar",
        aim: "dizer onde cai a última semente, antes de semear.",
        steps:
          "Mostre o Gana e Cabo Verde no mapa e pergunte se alguma família conhece um jogo de semear. Faça com a turma a primeira lição, contando cada semente em voz alta. Depois, os pares revezam-se: um no aparelho, o outro a semear feijões num tabuleiro de papel.",
        question: "Sem mexer nas sementes: onde cai a última da casa 4? Que casas chegam à outra fila?",
        answer: "Na casa {2} do Norte. Chegam lá as casas 3, 4, 5 e 6: o número da casa e as sementes somam mais de 6.",
      },
      harvest: {
        title: "Colher",
        aim: "descobrir a jogada que colhe mais.",
        steps:
          "Mostre uma colheita no projetor e peça a um aluno que diga a regra por palavras suas. Os alunos fazem as lições e os desafios, que também estão na ficha. A quem joga à sorte, pergunte: «Onde cai a última semente, e quantas lá ficam?»",
        question: "Há três casas tuas que colhem. Qual colhe mais, e porque é que as outras colhem menos?",
        answer:
          "A casa 3 colhe 5 sementes. As casas 5 e 6 só colhem 2: num caso a colheita chega à tua fila, no outro a uma casa com sementes a mais.",
      },
      whole: {
        title: "Um jogo inteiro",
        aim: "jogar até ao fim e saber o que fazer quando há poucas sementes.",
        steps:
          "Mostre no projetor como se alimenta uma fila vazia, faça com a turma a lição sobre colher tudo e deixe as outras para os pares. Guarde metade da aula para um primeiro jogo em tabuleiros de papel, com a folha das regras à mão.",
        question: "A casa 6 parece colher 4 sementes, e a casa 5 só 2. Qual jogas? Para que servirá esta regra?",
        answer:
          "A casa 5, que colhe 2. A casa 6 deixava o Norte sem sementes, por isso não colhe nada. A regra serve para o adversário poder continuar a jogar.",
      },
      defend: {
        title: "Defender",
        aim: "ver a colheita do adversário antes de ela acontecer.",
        steps:
          "No projetor, peça à turma que conte as jogadas do Norte em vez das suas. Os alunos fazem a lição e os desafios. No fim, cada um toca em «Entregar», e a página «Turma» mostra quem fez o quê.",
        question: "Qual das tuas casas está em perigo, e como a salvas?",
        answer: "A casa 2: a casa {6} do Norte colhia lá 3 sementes. A única maneira de a salvar é semeá-la.",
      },
      plan: {
        title: "Pensar à frente",
        aim: "avaliar uma jogada juntamente com a resposta do adversário.",
        steps:
          "Comece pelo desafio que foi mais difícil, na página «Turma». Depois das lições e dos desafios, os pares começam um jogo e anotam-no na folha de registo. Escreva um deles em «Guardar e abrir» e reveja-o com a turma.",
        question: "A casa 5 colhe 2 sementes. É uma boa jogada?",
        answer:
          "Repara na resposta: a seguir, a casa {6} do Norte colhe 6. Se semeares primeiro a casa 1 ou a casa 2, o Norte não colhe nada.",
      },
      tournament: {
        title: "Torneio",
        aim: "jogar com desportivismo, com tempo marcado, e explicar uma decisão.",
        steps:
          "Cabem três rondas de 10 minutos, em quaisquer tabuleiros: a página «Torneio» forma os pares e marca o tempo. Quando ele acaba, os jogadores param e contam. Termine com os diplomas e faça o balanço das seis aulas na página «Turma».",
        question: "Acabou o tempo, e o depósito do Norte está mais cheio. Quem ganha?",
        answer: "O Sul. Cada um junta a sua fila ao seu depósito: 18 + 7 = 25 contra 20 + 3 = 23.",
      },
    },
    mancala: {
      sow: {
        title: "Semear e contar",
        aim: "dizer onde cai a última semente, antes de semear.",
        steps:
          "Conte à turma que há jogos de semear por toda a África e pergunte se alguma família conhece um. Faça com a turma a primeira lição, contando cada semente em voz alta. Depois, os pares revezam-se: um no aparelho, o outro a semear feijões num tabuleiro de papel.",
        question: "Sem mexer nas sementes: onde cai a última da casa 5? Que casas deixam uma semente no teu oásis?",
        answer: "Na casa 1 do Norte, depois de passar pelo teu oásis. As casas 4, 5 e 6 deixam lá uma semente.",
      },
      again: {
        title: "Jogar outra vez",
        aim: "descobrir as casas que acabam no oásis e pô-las por ordem.",
        steps:
          "Pergunte de quantas sementes precisa cada casa para acabar no oásis e escreva os pares no quadro, até alguém ver que somam sete. Os alunos fazem a lição e os desafios, que também estão na ficha.",
        question: "Há três casas que acabam no teu oásis. Por que ordem jogas mais vezes seguidas?",
        answer:
          "6, 5, 6, 4, 6: acabas no oásis 5 vezes seguidas. Das casas que estão prontas, joga sempre a mais próxima dele.",
      },
      capture: {
        title: "Capturar e acabar",
        aim: "capturar e levar um jogo até ao fim.",
        steps:
          "Mostre uma captura no projetor e peça a um aluno que diga a regra por palavras suas. Depois das lições e dos desafios, os pares fazem um primeiro jogo em tabuleiros de papel, com a folha das regras à mão.",
        question: "Há duas casas tuas que capturam. Qual captura mais?",
        answer:
          "A casa 3 captura 5 sementes, e a casa 1 captura 3. O que conta é a casa em frente daquela onde acabas.",
      },
      defend: {
        title: "Defender",
        aim: "ver a captura do adversário antes de ela acontecer.",
        steps:
          "No projetor, peça à turma que procure as casas vazias do Norte e conte as jogadas dele. Os alunos fazem a lição e os desafios. No fim, cada um toca em «Entregar», e a página «Turma» mostra quem fez o quê.",
        question: "Qual das tuas casas está em perigo? Descobre duas maneiras de a salvar.",
        answer:
          "A casa 5: a casa 1 do Norte capturava as 5 sementes. Semeia-a, ou semeia a casa 4, cuja última semente estraga a conta ao Norte.",
      },
      plan: {
        title: "Pensar à frente",
        aim: "planear várias jogadas seguidas antes de fazer a primeira.",
        steps:
          "Comece pelo desafio que foi mais difícil, na página «Turma». Depois da lição e dos desafios, os pares fazem um jogo e anotam-no na folha de registo. Escreva um deles em «Guardar e abrir» e reveja-o com a turma.",
        question: "A casa 1 captura 4 sementes. Consegues juntar mais antes de o Norte jogar?",
        answer:
          "Sim. Joga a 5, depois a 6 e só então a 1: juntas 6 sementes ao teu oásis. A captura acaba a tua vez, por isso fica para o fim.",
      },
      tournament: {
        title: "Torneio",
        aim: "jogar com desportivismo, com tempo marcado, e explicar uma decisão.",
        steps:
          "Cabem três rondas de 10 minutos, em quaisquer tabuleiros: a página «Torneio» forma os pares e marca o tempo. Quando ele acaba, os jogadores param e contam. Termine com os diplomas e faça o balanço das seis aulas na página «Turma».",
        question: "Acabou o tempo, e a fila do Sul tem mais sementes. Quem ganha?",
        answer: "O Norte, por 14 a 12. Só contam os oásis.",
      },
    },
  },
  variants: {
    "ouri-pt": {
      whole: {
        question: "A casa 6 colhe as últimas 4 sementes do Norte. O que acontece a seguir?",
        answer: "Ficas com elas e jogas outra vez, e tens de alimentar a fila vazia. Só a casa 5 lá chega.",
      },
    },
    kalah: {
      sow: {
        answer: "Na casa 2 do Norte, depois de passar pelo teu oásis. As casas 3, 4, 5 e 6 deixam lá uma semente.",
      },
      capture: {
        answer:
          "A casa 3 captura 6 sementes, e a casa 1 captura 4: as da casa em frente e, com elas, a tua última semente.",
      },
      plan: {
        question: "A casa 1 captura 5 sementes. Consegues juntar mais antes de o Norte jogar?",
        answer:
          "Sim. Joga a 5, depois a 6 e só então a 1: juntas 7 sementes ao teu oásis. A captura acaba a tua vez, por isso fica para o fim.",
      },
      tournament: {
        question: "Acabou o tempo, e o oásis do Norte está mais cheio. Quem ganha?",
        answer: "O Sul. Cada um junta a sua fila ao seu oásis: 12 + 7 = 19 contra 14 + 3 = 17.",
      },
    },
  },
};
