import type * as en from "../en/guide.ts";

export const guide: typeof en.guide = {
  contents: "Índice",
  answer: "Resposta",
  projectQuestion: "Projetar a pergunta",
  sessions: {
    title: "Seis aulas",
    intro:
      "Cada uma foi pensada para 50 minutos, com um projetor e um aparelho por par. Os alunos usam-no à vez, cada um com o seu nome, e quem espera trabalha em papel. O plano não foi experimentado em sala de aula.",
    saoPaulo:
      "Tanto quanto sabemos, as escolas municipais de São Paulo jogam Ouri com mais uma regra: não se podem jogar as últimas sementes se o adversário ficar sem uma casa que devolva alguma. Se não houver outra jogada, cada um fica com a sua fila. Também numeram as casas de 1 a 12, tal como aqui os jogos e estas aulas; as lições e os desafios numeram cada fila de 1 a 6. Sabemo-lo por um programa público que segue o livro dessas escolas, Mancala Awelé (2020), cujas regras não vimos: confirme antes de um festival.",
    inSaoPaulo: "Dá aulas em São Paulo? Pode haver uma regra diferente: escolha acima «Awelé de São Paulo».",
    otherRules: (game) => `Estas aulas não foram escritas para as suas regras da casa. São mostradas para ${game}.`,
    aim: "Objetivo:",
    onScreen: "No ecrã:",
    gameForTwo: "jogo a dois, sem ajudas",
    puzzles: (count) => `${count} desafios`,
    setTask: "Marcar esta tarefa",
    discuss: "Para discutir",
    printOuts: { worksheet: "Ficha", rules: "Regras", board: "Tabuleiro", score: "Folha de registo" },
    adaptTitle: "Adapte à sua turma",
    adapt: [
      "Dos 5 aos 8 anos: comece pelo Mancala, com feijões a sério, e dê a cada aula o dobro do tempo. Em «Marcar esta tarefa», marque «Para os mais novos».",
      "A partir dos 11 anos: desligue as ajudas, esconda o número de sementes e peça a melhor resposta do adversário antes de cada jogada.",
      "Para quem acaba primeiro: os desafios seguintes do mesmo tema, um jogo contra o Tux ou, no Ouri, as últimas lições, de estratégia.",
      "Sem aparelhos: ensine com a folha das regras e use as fichas com tabuleiros de papel ou caixas de ovos.",
    ],
  },
  mathematics: {
    title: "A matemática do jogo",
    intro:
      "Nada depende da sorte e nada está escondido, por isso o aluno pode verificar tudo contando. Nas figuras, o aluno é o Sul, em baixo, e a casa assinalada é a que se joga.",
    ideas: {
      counting: {
        title: "Contar para a frente",
        text: "Some o número da casa com as suas sementes. No Ouri, uma soma até 6 cai do próprio lado. De 7 a 12 cai do outro lado: tire 6 para saber a casa. Os alunos deixam de contar uma a uma e passam a somar.",
        question: "A casa 4 tem 5 sementes. Onde cai a última, e o que acontece?",
        answer:
          "4 + 5 = 9 e 9 − 6 = 3: na casa 3 do Norte, a contar da esquerda dele. Fica com 2 sementes, que colhes.",
      },
      bonds: {
        title: "Pares que somam 7",
        text: "No Mancala e no Kalah, o oásis vem a seguir à casa 6. A última semente cai lá, e joga-se outra vez, quando o número da casa e as suas sementes somam 7.",
        question: "Que casas te deixam jogar outra vez? Qual deves jogar primeiro?",
        answer:
          "As casas 3 (3 + 4) e 5 (5 + 2). Joga primeiro a 5: semear a casa 3 deixava uma semente na casa 5 e estragava a conta.",
      },
      remainders: {
        title: "Voltas e restos",
        text: "No Ouri, uma casa cheia dá a volta ao tabuleiro e salta a casa de onde saiu. Uma volta são, por isso, 11 sementes, e o resto da divisão por 11 diz quantas casas à frente cai a última. Com resto zero, cai mesmo atrás da casa de partida.",
        question: "A casa 6 tem 14 sementes. Onde cai a última?",
        answer:
          "14 = 11 + 3: uma volta e mais três casas, na casa 3 do Norte. Essa casa recebe 2 sementes, uma em cada passagem.",
      },
      halves: {
        title: "Um total que nunca muda",
        text: "O Ouri tem 48 sementes, e semear não cria nem perde nenhuma. É por isso que ganha quem chega a 25: é mais de metade. E os alunos podem descobrir um número sem o contar.",
        question: "Colheste 19 sementes e o Norte colheu 17. Quantas estão nas casas, e quantas te faltam para ganhar?",
        answer: "Nas casas há 48 − 19 − 17 = 12 sementes, e precisas de 6.",
      },
      marching: {
        title: "Um padrão que marcha",
        text: "Ponha 3, 2 e 1 sementes em casas seguidas, com casas vazias à frente, e semeie as 3. O mesmo padrão aparece uma casa mais adiante. Quem estuda o Ouri chama-lhe um grupo em marcha.",
        question: "Que padrões mais compridos marcham? Quantas sementes têm?",
        answer: "4, 3, 2, 1 marcha, e 5, 4, 3, 2, 1 também. Os totais 6, 10 e 15 são números triangulares.",
      },
      tree: {
        title: "Pensar mais à frente",
        text: "As escolhas multiplicam-se: um jogo de Ouri pode começar de 6 maneiras, e há 27\u00a0332 maneiras de fazer as primeiras seis jogadas. Em 2003, dois investigadores publicaram o valor de todas as 889\u00a0063\u00a0398\u00a0406 posições do Awari, uma versão de regras muito parecidas. Com jogo perfeito, dá empate.",
        question:
          "De quantas maneiras se podem fazer as duas primeiras jogadas? Porque são 190 para três jogadas, e não 216?",
        answer:
          "6 × 6 = 36. Na terceira jogada, a casa que o Sul jogou primeiro está muitas vezes ainda vazia, e só restam 5 escolhas.",
      },
    },
  },
  curriculum: {
    title: "No currículo",
    intro: "No Brasil, estas aulas trabalham as seguintes habilidades da BNCC, aqui por palavras nossas:",
    objectives: {
      EF01MA02: "Contar com exatidão ou por estimativa, de várias maneiras: semear e prever a última semente.",
      EF02MA05:
        "Construir factos básicos da adição e da subtração e usá-los de cabeça: o número da casa mais as sementes.",
      EF35EF01:
        "Praticar jogos populares do Brasil e do mundo, entre eles os de origem africana, e valorizar essa herança.",
    },
    note: "Lemo-las em transcrições de terceiros, por isso confirme-as no texto oficial. Não lemos as Aprendizagens Essenciais, pelo que não citamos nenhuma.",
  },
  readings: {
    title: "Como lemos as regras",
    intro:
      "As regras variam de terra para terra. Onde as fontes nada dizem ou não estão de acordo, decidimos assim. Combine estes pontos antes de um torneio.",
    topics: {
      forfeit: {
        title: "Colher tudo",
        text: "Uma jogada cuja colheita deixaria o adversário sem sementes é válida, mas não colhe nenhuma, nem sequer uma parte. É também a regra internacional.",
      },
      single: {
        title: "A semente sozinha",
        text: "Alimentar vem primeiro. Se só uma semente sozinha chegar à fila vazia, é essa que se joga.",
      },
      cycle: {
        title: "Andar às voltas",
        text: "Qualquer jogador pode propor o fim do jogo, quando quiser. Quando uma posição aparece pela segunda vez, o jogo pergunta. À terceira, acaba sem perguntar: esta regra é nossa.",
      },
      lap: {
        title: "A volta inteira",
        text: "Quando as sementes dão a volta toda, a casa de onde saíram também recebe uma.",
      },
      capture: {
        title: "Capturar",
        text: "A captura é automática, e a última semente fica onde caiu. Se a casa em frente estiver vazia, não se captura nada.",
      },
      ending: {
        title: "O fim",
        text: "Se um jogador conseguir chegar à fila vazia do adversário, o jogo continua, mas ele não é obrigado a jogar essa casa.",
      },
      early: {
        title: "Acabar mais cedo",
        text: "Acrescentámos dois finais para a sala de aula. Quem desiste perde. Quando o tempo acaba, para-se e conta-se: cada um fica com a sua fila, exceto no Mancala, onde só contam os oásis.",
      },
    },
  },
  origins: {
    title: "De onde vem o jogo",
    topics: {
      family: {
        title: "Uma família de jogos",
        text: "Mancala é o nome de várias centenas de jogos em que se contam e capturam sementes. A palavra vem do árabe naqala, «mover». Jogam-se por toda a África, em partes da Ásia e do Médio Oriente, na América do Sul e nas Caraíbas: em tabuleiros, em covas abertas no chão ou talhadas na rocha.",
      },
      africa: {
        title: "África Ocidental e Cabo Verde",
        text: "O oware é da África Ocidental. É jogado pelo povo acã, do Gana, e na Costa do Marfim chama-se awelé. Um relato de 1803 descreve um jogo de duas filas que ainda se joga na Serra Leoa. Cabo Verde tem a sua própria forma, o ouri, com regras que variam um pouco de ilha para ilha, e os cabo-verdianos jogam-no também em Portugal, em Angola e nos Estados Unidos.",
      },
      atlantic: {
        title: "Do outro lado do Atlântico",
        text: "Os africanos escravizados mantiveram o jogo vivo nas Caraíbas, onde se chama warri. Um estudo sobre Barbados defende que juntarem-se para jogar, o que parecia inofensivo, permitiu aos homens escravizados conservar as suas culturas africanas e organizar-se contra as plantações.",
      },
      age: {
        title: "Que idade tem? Não há acordo",
        text: "Lê-se muitas vezes que o mancala tem 7000 anos ou que vem do antigo Egito. O historiador de jogos Alex de Voogt conclui que as provas confirmam centenas de anos, mas ainda não milhares, e duvida de que todos estes jogos tenham uma só origem. É uma boa pergunta para os mais velhos: como saber se uma fila de covas numa pedra era um jogo, ou quando foi talhada?",
      },
      schools: {
        title: "Nas escolas de hoje",
        text: "Em Portugal têm-se feito torneios de ouri entre escolas, com as regras do nosso Ouri de torneio. As escolas municipais de São Paulo adotaram o awelé em 2016 e fazem um festival todos os anos. Lá, serve para ensinar história e cultura africanas, obrigatórias no Brasil pela Lei 10.639, de 2003.",
      },
      kalah: {
        title: "Um primo moderno",
        text: "O Kalah não é um jogo tradicional africano: William Julius Champion Jr. criou-o nos Estados Unidos em 1940, a partir de jogos de mancala mais antigos. O nosso Mancala é parecido com ele. Para uma aula sobre a herança africana, escolha o Ouri.",
      },
    },
  },
  sources: {
    title: "Fontes",
    note: "Todas foram lidas em cópias arquivadas, e as mais longas só no resumo ou nas primeiras páginas, pelo que uma ligação pode ter mudado. Os números das perguntas são verificados com o motor do próprio jogo.",
    cited: (number) => `Fonte ${number}`,
  },
};
