import type * as en from "../en/sessions.ts";

export const sessions: typeof en.sessions = {
  heading: (number, title) => `Aula ${number}: ${title}`,
  plans: {
    oware: {
      sow: {
        title: "Semear e contar",
        aim: "dizer onde cai a última semente, antes de semear.",
        steps:
          "Mostre Gana e Cabo Verde no mapa e pergunte se alguma família conhece um jogo de semear. Faça com a turma a primeira lição, contando cada semente em voz alta. Depois, as duplas se revezam: um no aparelho, o outro semeando feijões em um tabuleiro de papel.",
        question: "Sem mexer nas sementes: onde cai a última da casa 4? Quais casas chegam à outra fileira?",
        answer: "Na casa {2} do Norte. Chegam lá as casas 3, 4, 5 e 6: o número da casa e as sementes somam mais de 6.",
      },
      harvest: {
        title: "Colher",
        aim: "descobrir a jogada que colhe mais.",
        steps:
          "Mostre uma colheita no projetor e peça que um aluno diga a regra com as próprias palavras. Os alunos fazem as lições e os desafios, que também estão na folha. A quem estiver chutando, pergunte: “Onde cai a última semente, e quantas ficam lá?”",
        question: "Três casas suas colhem. Qual colhe mais, e por que as outras colhem menos?",
        answer:
          "A casa 3 colhe 5 sementes. As casas 5 e 6 só colhem 2: em um caso a colheita chega à sua fileira, no outro a uma casa com sementes demais.",
      },
      whole: {
        title: "Um jogo inteiro",
        aim: "jogar até o fim e saber o que fazer quando sobram poucas sementes.",
        steps:
          "Mostre no projetor como se alimenta uma fileira vazia, faça com a turma a lição sobre colher tudo e deixe as outras para as duplas. Reserve metade da aula para um primeiro jogo em tabuleiros de papel, com a folha de regras por perto.",
        question: "A casa 6 parece colher 4 sementes, e a casa 5 só 2. Qual você joga? Para que serve essa regra?",
        answer:
          "A casa 5, que colhe 2. A casa 6 deixaria o Norte sem sementes, então não colhe nada. A regra serve para o adversário poder continuar jogando.",
      },
      defend: {
        title: "Defender",
        aim: "ver a colheita do adversário antes que ela aconteça.",
        steps:
          "No projetor, peça que a turma conte as jogadas do Norte em vez das próprias. Os alunos fazem a lição e os desafios. No fim, cada um toca em “Entregar”, e a página “Turma” mostra quem fez o quê.",
        question: "Qual das suas casas está em perigo, e como salvar as sementes dela?",
        answer: "A casa 2: a casa {6} do Norte colheria 3 sementes ali. O único jeito de salvar é semear essa casa.",
      },
      plan: {
        title: "Pensar à frente",
        aim: "avaliar uma jogada junto com a resposta do adversário.",
        steps:
          "Comece pelo desafio que foi mais difícil, na página “Turma”. Depois das lições e dos desafios, as duplas começam um jogo e anotam as jogadas na súmula. Digite um dos jogos em “Salvar e abrir” e reveja-o com a turma.",
        question: "A casa 5 colhe 2 sementes. É uma boa jogada?",
        answer:
          "Veja a resposta: logo depois, a casa {6} do Norte colhe 6. Se você semear antes a casa 1 ou a casa 2, o Norte não colhe nada.",
      },
      tournament: {
        title: "Torneio",
        aim: "jogar limpo, com tempo marcado, e explicar uma decisão.",
        steps:
          "Cabem três rodadas de 10 minutos, em qualquer tabuleiro: a página “Torneio” monta os confrontos e marca o tempo. Quando ele acaba, os jogadores param e contam. Termine com os certificados e faça o balanço das seis aulas na página “Turma”.",
        question: "O tempo acabou, e o depósito do Norte está mais cheio. Quem ganha?",
        answer: "O Sul. Cada um soma a própria fileira ao depósito: 18 + 7 = 25 contra 20 + 3 = 23.",
      },
    },
    mancala: {
      sow: {
        title: "Semear e contar",
        aim: "dizer onde cai a última semente, antes de semear.",
        steps:
          "Conte à turma que existem jogos de semear por toda a África e pergunte se alguma família conhece um. Faça com a turma a primeira lição, contando cada semente em voz alta. Depois, as duplas se revezam: um no aparelho, o outro semeando feijões em um tabuleiro de papel.",
        question: "Sem mexer nas sementes: onde cai a última da casa 5? Quais casas deixam uma semente no seu oásis?",
        answer: "Na casa 1 do Norte, depois de passar pelo seu oásis. As casas 4, 5 e 6 deixam uma semente nele.",
      },
      again: {
        title: "Jogar de novo",
        aim: "descobrir as casas que terminam no oásis e colocá-las em ordem.",
        steps:
          "Pergunte de quantas sementes cada casa precisa para terminar no oásis e escreva os pares na lousa, até alguém perceber que somam sete. Os alunos fazem a lição e os desafios, que também estão na folha.",
        question: "Três casas terminam no seu oásis. Em que ordem você joga mais vezes seguidas?",
        answer:
          "6, 5, 6, 4, 6: você termina no oásis 5 vezes seguidas. Das casas que estão prontas, jogue sempre a mais próxima dele.",
      },
      capture: {
        title: "Capturar e terminar",
        aim: "capturar e levar um jogo até o fim.",
        steps:
          "Mostre uma captura no projetor e peça que um aluno diga a regra com as próprias palavras. Depois das lições e dos desafios, as duplas fazem um primeiro jogo em tabuleiros de papel, com a folha de regras por perto.",
        question: "Duas casas suas capturam. Qual captura mais?",
        answer:
          "A casa 3 captura 5 sementes, e a casa 1 captura 3. O que importa é a casa em frente àquela onde você termina.",
      },
      defend: {
        title: "Defender",
        aim: "ver a captura do adversário antes que ela aconteça.",
        steps:
          "No projetor, peça que a turma procure as casas vazias do Norte e conte as jogadas dele. Os alunos fazem a lição e os desafios. No fim, cada um toca em “Entregar”, e a página “Turma” mostra quem fez o quê.",
        question: "Qual das suas casas está em perigo? Descubra dois jeitos de salvar as sementes dela.",
        answer:
          "A casa 5: a casa 1 do Norte capturaria as 5 sementes. Semeie essa casa, ou a casa 4, cuja última semente estraga a conta do Norte.",
      },
      plan: {
        title: "Pensar à frente",
        aim: "planejar várias jogadas seguidas antes de fazer a primeira.",
        steps:
          "Comece pelo desafio que foi mais difícil, na página “Turma”. Depois da lição e dos desafios, as duplas fazem um jogo e anotam as jogadas na súmula. Digite um dos jogos em “Salvar e abrir” e reveja-o com a turma.",
        question: "A casa 1 captura 4 sementes. Dá para juntar mais antes de o Norte jogar?",
        answer:
          "Dá. Jogue a 5, depois a 6 e só então a 1: são 6 sementes no seu oásis. A captura encerra a sua vez, então fica por último.",
      },
      tournament: {
        title: "Torneio",
        aim: "jogar limpo, com tempo marcado, e explicar uma decisão.",
        steps:
          "Cabem três rodadas de 10 minutos, em qualquer tabuleiro: a página “Torneio” monta os confrontos e marca o tempo. Quando ele acaba, os jogadores param e contam. Termine com os certificados e faça o balanço das seis aulas na página “Turma”.",
        question: "O tempo acabou, e a fileira do Sul tem mais sementes. Quem ganha?",
        answer: "O Norte, por 14 a 12. Só os oásis contam.",
      },
    },
  },
  variants: {
    "ouri-pt": {
      whole: {
        question: "A casa 6 colhe as últimas 4 sementes do Norte. O que acontece depois?",
        answer: "Você fica com elas e joga de novo, e precisa alimentar a fileira vazia. Só a casa 5 chega lá.",
      },
    },
    kalah: {
      sow: {
        answer: "Na casa 2 do Norte, depois de passar pelo seu oásis. As casas 3, 4, 5 e 6 deixam uma semente nele.",
      },
      capture: {
        answer:
          "A casa 3 captura 6 sementes, e a casa 1 captura 4: as da casa em frente e, com elas, a sua última semente.",
      },
      plan: {
        question: "A casa 1 captura 5 sementes. Dá para juntar mais antes de o Norte jogar?",
        answer:
          "Dá. Jogue a 5, depois a 6 e só então a 1: são 7 sementes no seu oásis. A captura encerra a sua vez, então fica por último.",
      },
      tournament: {
        question: "O tempo acabou, e o oásis do Norte está mais cheio. Quem ganha?",
        answer: "O Sul. Cada um soma a própria fileira ao oásis: 12 + 7 = 19 contra 14 + 3 = 17.",
      },
    },
  },
};
