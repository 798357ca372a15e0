import type * as en from "../en/guide.ts";

export const guide: typeof en.guide = {
  contents: "Sumário",
  answer: "Resposta",
  projectQuestion: "Projetar a pergunta",
  sessions: {
    title: "Seis aulas",
    intro:
      "Cada uma foi pensada para 50 minutos, com um projetor e um aparelho por dupla. Os alunos se revezam, cada um com o seu nome, e quem espera trabalha no papel. O plano não foi testado em sala de aula.",
    neighbours: {
      oware: "Você usa as regras dos torneios escolares de Portugal? Duas regras mudam: siga o mesmo plano, mas com as",
      mancala: "Você joga Kalah? A captura e o fim do jogo mudam: siga o mesmo plano, mas com as",
    },
    ownCourse: (game) => `lições de ${game}`,
    heading: (number, title) => `Aula ${number}: ${title}`,
    aim: "Objetivo:",
    onScreen: "Na tela:",
    gameForTwo: "jogo a dois, sem ajudas",
    puzzles: (count) => `${count} desafios`,
    projectCode: "Projetar o código QR",
    pupilsLink: "Link dos alunos",
    adjust: "Copiar ou alterar",
    discuss: "Para conversar",
    printOuts: { worksheet: "Folha de desafios", rules: "Regras", board: "Tabuleiro", score: "Súmula" },
    plans: {
      oware: {
        sow: {
          title: "Semear e contar",
          aim: "dizer onde cai a última semente, antes de semear.",
          steps:
            "Mostre Gana e Cabo Verde no mapa e pergunte se alguma família conhece um jogo de semear. Faça com a turma a primeira lição, contando cada semente em voz alta. Depois, as duplas se revezam: um no aparelho, o outro semeando feijões em um tabuleiro de papel.",
          question: "Sem mexer nas sementes: onde cai a última da casa 4? Quais casas chegam à outra fileira?",
          answer: "Na casa 2 do Norte. Chegam lá as casas 3, 4, 5 e 6: o número da casa e as sementes somam mais de 6.",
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
            "Faça com a turma as lições sobre alimentar e nunca colher tudo, e deixe as outras para as duplas. Reserve metade da aula para um primeiro jogo em tabuleiros de papel, com a folha de regras por perto.",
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
          answer: "A casa 2: a casa 6 do Norte colheria 2 sementes ali. O único jeito de salvar é semear essa casa.",
        },
        plan: {
          title: "Pensar à frente",
          aim: "avaliar uma jogada junto com a resposta do adversário.",
          steps:
            "Comece pelo desafio que foi mais difícil, na página “Turma”. Depois das lições e dos desafios, as duplas começam um jogo e anotam as jogadas na súmula. Digite um dos jogos em “Salvar e abrir” e reveja-o com a turma.",
          question: "A casa 6 colhe 2 sementes. É uma boa jogada?",
          answer:
            "Veja a resposta: logo depois, a casa 6 do Norte colhe 5. Se você semear antes a casa 1 ou a casa 2, o Norte não colhe nada.",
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
    adaptTitle: "Adapte à sua turma",
    adapt: [
      "De 5 a 8 anos: comece pelo Mancala, com feijões de verdade, e dê a cada aula o dobro do tempo. Em “Copiar ou alterar”, marque “Para os pequenos”.",
      "A partir de 11 anos: desligue as ajudas, esconda o número de sementes e peça a melhor resposta do adversário antes de cada jogada.",
      "Para quem termina antes: os próximos desafios do mesmo tema, um jogo contra o Tux ou, no Awelé, as últimas lições, de estratégia.",
      "Sem aparelhos: ensine com a folha de regras e use as folhas de desafios com tabuleiros de papel ou caixas de ovos.",
    ],
  },
  mathematics: {
    title: "A matemática do jogo",
    intro:
      "Nada depende da sorte e nada está escondido, então o aluno pode conferir tudo contando. Nas figuras, o aluno é o Sul, embaixo, e a casa marcada é a que vai ser jogada.",
    ideas: {
      counting: {
        title: "Contar para a frente",
        text: "Some o número da casa com as sementes dela. No Awelé, uma soma até 6 cai do próprio lado. De 7 a 12 cai do outro lado: tire 6 para saber a casa. Os alunos deixam de contar uma a uma e passam a somar.",
        question: "A casa 4 tem 5 sementes. Onde cai a última, e o que acontece?",
        answer:
          "4 + 5 = 9 e 9 − 6 = 3: na casa 3 do Norte, contando da esquerda dele. Ela fica com 2 sementes, que você colhe.",
      },
      bonds: {
        title: "Pares que somam 7",
        text: "No Mancala e no Kalah, o oásis vem depois da casa 6. A última semente cai nele, e se joga de novo, quando o número da casa e as sementes dela somam 7.",
        question: "Quais casas deixam você jogar de novo? Qual é melhor jogar primeiro?",
        answer:
          "As casas 3 (3 + 4) e 5 (5 + 2). Jogue primeiro a 5: semear a casa 3 deixaria uma semente na casa 5 e estragaria a conta.",
      },
      remainders: {
        title: "Voltas e restos",
        text: "No Awelé, uma casa cheia dá a volta no tabuleiro e pula a casa de onde saiu. Por isso uma volta são 11 sementes, e o resto da divisão por 11 diz quantas casas à frente cai a última. Com resto zero, ela cai logo atrás da casa de partida.",
        question: "A casa 6 tem 14 sementes. Onde cai a última?",
        answer:
          "14 = 11 + 3: uma volta e mais três casas, na casa 3 do Norte. Essa casa recebe 2 sementes, uma em cada passagem.",
      },
      halves: {
        title: "Um total que nunca muda",
        text: "O Awelé tem 48 sementes, e semear não cria nem perde nenhuma. É por isso que ganha quem chega a 25: é mais da metade. E os alunos podem descobrir um número sem contar.",
        question:
          "Você colheu 19 sementes e o Norte colheu 17. Quantas estão nas casas, e quantas faltam para você ganhar?",
        answer: "Nas casas há 48 − 19 − 17 = 12 sementes, e você precisa de 6.",
      },
      marching: {
        title: "Um padrão que marcha",
        text: "Coloque 3, 2 e 1 sementes em casas seguidas, com casas vazias à frente, e semeie as 3. O mesmo padrão aparece uma casa adiante. Quem estuda o Awelé chama isso de grupo em marcha.",
        question: "Quais padrões mais compridos marcham? Quantas sementes eles têm?",
        answer: "4, 3, 2, 1 marcha, e 5, 4, 3, 2, 1 também. Os totais 6, 10 e 15 são números triangulares.",
      },
      tree: {
        title: "Pensar à frente",
        text: "As escolhas se multiplicam: um jogo de Awelé pode começar de 6 maneiras, e há 27.332 maneiras de fazer as seis primeiras jogadas. Em 2003, dois pesquisadores publicaram o valor de todas as 889.063.398.406 posições do Awari, uma versão de regras muito parecidas. Com jogo perfeito, dá empate.",
        question:
          "De quantas maneiras é possível fazer as duas primeiras jogadas? Por que são 190 para três jogadas, e não 216?",
        answer:
          "6 × 6 = 36. Na terceira jogada, a casa que o Sul jogou primeiro muitas vezes ainda está vazia, e só restam 5 escolhas.",
      },
    },
  },
  curriculum: {
    title: "Na BNCC",
    intro: "Estas aulas trabalham as seguintes habilidades da BNCC, aqui com as nossas palavras:",
    objectives: {
      EF01MA02: "Contar com exatidão ou por estimativa, de vários jeitos: semear e prever a última semente.",
      EF02MA05:
        "Construir fatos básicos da adição e da subtração e usá-los de cabeça: o número da casa mais as sementes.",
      EF35EF01:
        "Praticar jogos populares do Brasil e do mundo, entre eles os de origem africana, e valorizar essa herança.",
    },
    note: "Lemos essas habilidades em transcrições de terceiros, então confira no texto oficial.",
  },
  readings: {
    title: "Como lemos as regras",
    intro:
      "As regras mudam de um lugar para outro. Onde as fontes não dizem nada ou discordam, decidimos assim. Combine estes pontos antes de um torneio.",
    topics: {
      forfeit: {
        title: "Colher tudo",
        text: "Uma jogada cuja colheita deixaria o adversário sem sementes vale, mas não colhe nenhuma, nem mesmo uma parte. Essa também é a regra internacional.",
      },
      single: {
        title: "A semente sozinha",
        text: "Alimentar vem primeiro. Se só uma semente sozinha chegar à fileira vazia, é ela que deve ser jogada.",
      },
      cycle: {
        title: "Andar em círculos",
        text: "Qualquer jogador pode propor o fim do jogo, quando quiser. Quando uma posição aparece pela segunda vez, o jogo pergunta. Na terceira, ele acaba sem perguntar: essa regra é nossa.",
      },
      lap: {
        title: "A volta inteira",
        text: "Quando as sementes dão a volta toda, a casa de onde saíram também recebe uma.",
      },
      capture: {
        title: "Capturar",
        text: "A captura é automática, e a última semente fica onde caiu. Se a casa em frente estiver vazia, nada é capturado.",
      },
      ending: {
        title: "O fim",
        text: "Se um jogador consegue chegar à fileira vazia do adversário, o jogo continua, mas ele não é obrigado a jogar essa casa.",
      },
      early: {
        title: "Encerrar antes",
        text: "Acrescentamos dois finais para a sala de aula. Quem desiste perde. Quando o tempo acaba, os dois param e contam: cada um fica com a própria fileira, menos no Mancala, em que só os oásis contam.",
      },
    },
  },
  origins: {
    title: "De onde vem o jogo",
    topics: {
      family: {
        title: "Uma família de jogos",
        text: "Mancala é o nome de várias centenas de jogos em que se contam e capturam sementes. A palavra vem do árabe naqala, “mover”. São jogados por toda a África, em partes da Ásia e do Oriente Médio, na América do Sul e no Caribe: em tabuleiros, em covas abertas no chão ou talhadas na rocha.",
      },
      africa: {
        title: "África Ocidental e Cabo Verde",
        text: "O oware é da África Ocidental. É jogado pelo povo acã, de Gana, e na Costa do Marfim se chama awelé. Um relato de 1803 descreve um jogo de duas fileiras que ainda é jogado em Serra Leoa. Cabo Verde tem a sua própria forma, o ouri, com regras que variam um pouco de ilha para ilha, e os cabo-verdianos também o jogam em Portugal, em Angola e nos Estados Unidos.",
      },
      atlantic: {
        title: "Através do Atlântico",
        text: "Os africanos escravizados mantiveram o jogo vivo no Caribe, onde ele se chama warri. Um estudo sobre Barbados defende que se reunir para jogar, o que parecia inofensivo, permitiu aos homens escravizados preservar as suas culturas africanas e se organizar contra o sistema das plantações.",
      },
      age: {
        title: "Quantos anos tem? Não há consenso",
        text: "É comum ler que o mancala tem 7 mil anos ou que vem do antigo Egito. O historiador de jogos Alex de Voogt conclui que as evidências confirmam centenas de anos, mas ainda não milhares, e duvida que todos esses jogos tenham uma só origem. É uma boa pergunta para os mais velhos: como saber se uma fileira de covas em uma pedra era um jogo, ou quando foi talhada?",
      },
      schools: {
        title: "Nas escolas de hoje",
        text: "Escolas de Portugal já disputaram torneios de ouri, com as regras do nosso Ouri português. A rede municipal de São Paulo adotou o awelé em 2016 e faz um festival todo ano. Lá, ele serve para ensinar história e cultura africanas, obrigatórias pela Lei 10.639, de 2003.",
      },
      kalah: {
        title: "Um primo moderno",
        text: "O Kalah não é um jogo tradicional africano: William Julius Champion Jr. o criou nos Estados Unidos em 1940, a partir de jogos de mancala mais antigos. O nosso Mancala é parecido com ele. Para uma aula sobre a herança africana, escolha o Awelé.",
      },
    },
  },
  sources: {
    title: "Fontes",
    note: "Todas foram lidas em cópias arquivadas, e as mais longas só no resumo ou nas primeiras páginas, então um link pode ter mudado. Os números das perguntas são conferidos com o motor do próprio jogo.",
    cited: (number) => `Fonte ${number}`,
  },
};
