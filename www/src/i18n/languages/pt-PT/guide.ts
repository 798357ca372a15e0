import type * as en from "../en/guide.ts";

export const guide: typeof en.guide = {
  contents: "Índice",
  lesson: {
    title: "Uma aula de 50 minutos",
    aim: "Para uma turma que nunca viu o tabuleiro. No fim, os alunos sabem jogar uma partida e dizer onde vai cair a última semente antes de lhe tocar. Os tempos são uma sugestão: o plano não foi experimentado em sala de aula.",
    before:
      "Precisa de um projetor e de um dispositivo ou tabuleiro de papel por par. Cada atividade abaixo abre a página que cria a sua ligação e o seu código QR.",
    minutes: (from, to) => `${from}–${to} min`,
    lessonLink: (title) => `Lição: ${title}`,
    puzzlesLink: (grade) => `Desafios: ${grade}`,
    gameLink: "Partida para dois jogadores",
    paperLinks: { worksheet: "Ficha", rules: "Regras numa página", board: "Tabuleiro para imprimir" },
    periods: {
      welcome: {
        title: "Um jogo que vem de longe",
        text: "Procure o Gana e Cabo Verde num mapa e conte à turma que lá se joga a semear em filas de covas. Pergunte se alguma família conhece um jogo assim. Mostre o tabuleiro: de quem é cada fila e onde cada jogador guarda o que ganha.",
      },
      sow: {
        title: "Semear e contar",
        text: "Façam juntos a primeira lição no projetor, contando em voz alta cada semente que cai. Antes de cada jogada, peça à turma que aponte onde vai cair a última. Depois, os pares treinam a contagem.",
      },
      take: {
        title: "Ganhar sementes",
        text: "Os pares fazem duas lições, trocando de papel: um diz a jogada e porquê, o outro carrega. O jogo explica as jogadas erradas, por isso deixe-os errar. No fim, peça a um par que diga a regra por palavras suas.",
      },
      puzzles: {
        title: "Pensar antes de tocar",
        text: "Os pares resolvem os desafios mais fáceis, no ecrã ou em papel. Têm de concordar na casa antes de carregar. A quem joga ao calhas, pergunte: «Onde cai a última semente, e o que vai lá estar?»",
      },
      play: {
        title: "Jogar",
        text: "Os pares jogam entre si, com a folha das regras ao lado. A partida pode não acabar a tempo: ao seu sinal, vai à frente quem tiver ganho mais sementes. Repare em quem conta antes de jogar.",
      },
      talk: {
        title: "O que descobrimos?",
        text: "Pergunte: que casas estavam seguras, e quais não? Como souberam sem mexer nas sementes? Termine com uma das perguntas de matemática abaixo, a que cada aluno responde sozinho.",
      },
    },
    adaptTitle: "Adapte à sua turma",
    adapt: [
      "Dos 6 aos 8 anos: comece pelo Mancala, use primeiro feijões a sério e peça que liguem, nas Definições, a ajuda que mostra onde cai a última semente.",
      "A partir dos 11 anos: desligue as ajudas, escolha desafios mais difíceis e peça a melhor resposta do adversário antes de cada jogada.",
      "Sem dispositivos: ensine com a folha das regras e use a ficha e tabuleiros de papel ou caixas de ovos.",
      "Na aula seguinte: acabem as outras lições, joguem com o Tux a partir do nível 1 e revejam uma partida em conjunto.",
    ],
  },
  mathematics: {
    title: "A matemática do jogo",
    intro:
      "Não há dados nem nada escondido, por isso o aluno pode verificar tudo contando. Nas figuras, o aluno é o Sul, em baixo, e a casa assinalada é a que se joga.",
    answer: "Resposta",
    ideas: {
      counting: {
        title: "Contar para a frente",
        text: "Some o número da casa com as suas sementes. No Ouri, uma soma até 6 cai do próprio lado. De 7 a 12 cai do outro lado: tire 6 para saber a casa. Os alunos passam de contar uma a uma para somar.",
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
        text: "O Ouri tem 48 sementes, e semear não cria nem perde nenhuma. É por isso que 25 ganham: são mais de metade. E os alunos podem descobrir um número sem o contar.",
        question: "Colheste 19 sementes e o Norte colheu 17. Quantas estão nas casas, e quantas te faltam para ganhar?",
        answer: "Estão nas casas 48 − 19 − 17 = 12, e precisas de 6.",
      },
      marching: {
        title: "Um padrão que marcha",
        text: "Ponha 3, 2 e 1 sementes em fila, com casas vazias à frente, e semeie as 3. O mesmo padrão aparece uma casa mais adiante. Quem estuda o Ouri chama-lhe um grupo em marcha.",
        question: "Que padrões mais compridos marcham? Quantas sementes têm?",
        answer: "4, 3, 2, 1 marcha, e 5, 4, 3, 2, 1 também. Os totais 6, 10 e 15 são números triangulares.",
      },
      tree: {
        title: "Pensar mais à frente",
        text: "As escolhas multiplicam-se: uma partida de Ouri pode começar de 6 maneiras, e as primeiras seis jogadas podem correr de 27\u00a0332. Em 2003, dois investigadores publicaram o valor de todas as 889\u00a0063\u00a0398\u00a0406 posições do Awari, uma versão de regras muito parecidas. Com jogo perfeito, dá empate.",
        question:
          "De quantas maneiras podem correr as duas primeiras jogadas? Porque são 190 para três jogadas, e não 216?",
        answer:
          "6 × 6 = 36. Na terceira jogada, a casa que o Sul jogou primeiro está muitas vezes ainda vazia, e só restam 5 escolhas.",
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
        text: "O oware é da África Ocidental. Joga-o o povo acã, do Gana, e na Costa do Marfim chama-se awelé. Um relato de 1803 descreve um jogo de duas filas que ainda se joga na Serra Leoa. Cabo Verde tem a sua própria forma, o ouri, com regras que variam um pouco de ilha para ilha, e os cabo-verdianos jogam-no também em Portugal, em Angola e nos Estados Unidos.",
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
