import type * as en from "../en/guide.ts";

export const guide: typeof en.guide = {
  contents: "Sumário",
  answer: "Resposta",
  projectQuestion: "Projetar a pergunta",
  sessions: {
    title: "Seis aulas",
    intro:
      "Cada uma foi pensada para 50 minutos, com um projetor e um aparelho por dupla. Os alunos se revezam, cada um com o seu nome, e quem espera trabalha no papel. O plano não foi testado em sala de aula.",
    saoPaulo:
      "Pelo que entendemos, as escolas municipais de São Paulo jogam Awelé com mais uma regra: não vale jogar as suas últimas sementes se o adversário ficar sem uma casa que devolva alguma. Se não houver outra jogada, cada um fica com a própria fileira. Elas também numeram as casas de 1 a 12, assim como aqui os jogos e estas aulas; as lições e os desafios numeram cada fileira de 1 a 6. Sabemos disso por um programa público que segue o livro da rede, Mancala Awelé (2020), cujas regras não vimos: confira antes de um festival.",
    inSaoPaulo: "Você dá aula em São Paulo? Uma regra pode ser diferente: escolha acima “Awelé de São Paulo”.",
    otherRules: (game) => `Estas aulas não foram escritas para as suas regras da casa. Elas aparecem para ${game}.`,
    aim: "Objetivo:",
    onScreen: "Na tela:",
    gameForTwo: "jogo a dois, sem ajudas",
    puzzles: (count) => `${count} desafios`,
    setTask: "Passar esta tarefa",
    discuss: "Para conversar",
    printOuts: { worksheet: "Folha de desafios", rules: "Regras", board: "Tabuleiro", score: "Súmula" },
    adaptTitle: "Adapte à sua turma",
    adapt: [
      "De 5 a 8 anos: comece pelo Mancala, com feijões de verdade, e dê a cada aula o dobro do tempo. Em “Passar esta tarefa”, marque “Para os pequenos”.",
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
