import type * as en from "../en/guide.ts";

export const guide: typeof en.guide = {
  contents: "Sumário",
  lesson: {
    title: "Uma aula de 50 minutos",
    aim: "Para uma turma que nunca viu o tabuleiro. No fim, os alunos sabem jogar uma partida e dizer onde a última semente vai cair antes de tocar nela. Os tempos são uma sugestão: o plano não foi testado em sala de aula.",
    before:
      "Você precisa de um projetor e de um aparelho ou tabuleiro de papel por dupla. Cada atividade abaixo abre a página que cria o link e o código QR dela.",
    minutes: (from, to) => `${from}–${to} min`,
    lessonLink: (title) => `Lição: ${title}`,
    puzzlesLink: (grade) => `Desafios: ${grade}`,
    gameLink: "Partida para dois jogadores",
    paperLinks: { worksheet: "Folha de atividades", rules: "Regras em uma página", board: "Tabuleiro para imprimir" },
    periods: {
      welcome: {
        title: "Um jogo que vem de longe",
        text: "Localize Gana e Cabo Verde em um mapa e conte à turma que lá se joga semeando em fileiras de covas. Pergunte se alguma família conhece um jogo assim. Mostre o tabuleiro: de quem é cada fileira e onde cada jogador guarda o que ganha.",
      },
      sow: {
        title: "Semear e contar",
        text: "Façam juntos a primeira lição no projetor, contando em voz alta cada semente que cai. Antes de cada jogada, peça que a turma aponte onde a última vai cair. Depois, as duplas treinam a contagem.",
      },
      take: {
        title: "Ganhar sementes",
        text: "As duplas fazem duas lições, trocando de papel: um diz a jogada e o porquê, o outro aperta. O jogo explica as jogadas erradas, então deixe que errem. No fim, peça que uma dupla diga a regra com as próprias palavras.",
      },
      puzzles: {
        title: "Pensar antes de tocar",
        text: "As duplas resolvem os desafios mais fáceis, na tela ou no papel. Os dois precisam concordar com a casa antes de apertar. A quem estiver chutando, pergunte: “Onde cai a última semente, e o que vai ter lá?”",
      },
      play: {
        title: "Jogar",
        text: "As duplas jogam entre si, com a folha de regras ao lado. A partida pode não acabar a tempo: ao seu sinal, está na frente quem ganhou mais sementes. Observe quem conta antes de jogar.",
      },
      talk: {
        title: "O que descobrimos?",
        text: "Pergunte: quais casas estavam seguras, e quais não? Como vocês souberam sem mexer nas sementes? Termine com uma das perguntas de matemática abaixo, que cada aluno responde sozinho.",
      },
    },
    adaptTitle: "Adapte à sua turma",
    adapt: [
      "De 6 a 8 anos: comece pelo Mancala, use primeiro feijões de verdade e peça que liguem, nas Configurações, a ajuda que mostra onde cai a última semente.",
      "A partir de 11 anos: desligue as ajudas, escolha desafios mais difíceis e peça a melhor resposta do adversário antes de cada jogada.",
      "Sem aparelhos: ensine com a folha de regras e use a folha de atividades e tabuleiros de papel ou caixas de ovos.",
      "Na próxima aula: terminem as outras lições, joguem com o Tux a partir do nível 1 e revejam uma partida juntos.",
    ],
  },
  mathematics: {
    title: "A matemática do jogo",
    intro:
      "Não há dados nem nada escondido, então o aluno pode conferir tudo contando. Nas figuras, o aluno é o Sul, embaixo, e a casa marcada é a que vai ser jogada.",
    answer: "Resposta",
    ideas: {
      counting: {
        title: "Contar para a frente",
        text: "Some o número da casa com as sementes dela. No Awelé, uma soma até 6 cai do próprio lado. De 7 a 12 cai do outro lado: tire 6 para saber a casa. Os alunos passam de contar uma a uma para somar.",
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
        text: "O Awelé tem 48 sementes, e semear não cria nem perde nenhuma. É por isso que 25 ganham: são mais da metade. E os alunos podem descobrir um número sem contar.",
        question:
          "Você colheu 19 sementes e o Norte colheu 17. Quantas estão nas casas, e quantas faltam para você ganhar?",
        answer: "Estão nas casas 48 − 19 − 17 = 12, e você precisa de 6.",
      },
      marching: {
        title: "Um padrão que marcha",
        text: "Coloque 3, 2 e 1 sementes em fila, com casas vazias à frente, e semeie as 3. O mesmo padrão aparece uma casa adiante. Quem estuda o Awelé chama isso de grupo em marcha.",
        question: "Quais padrões mais compridos marcham? Quantas sementes eles têm?",
        answer: "4, 3, 2, 1 marcha, e 5, 4, 3, 2, 1 também. Os totais 6, 10 e 15 são números triangulares.",
      },
      tree: {
        title: "Pensar lá na frente",
        text: "As escolhas se multiplicam: uma partida de Awelé pode começar de 6 maneiras, e as seis primeiras jogadas podem acontecer de 27.332. Em 2003, dois pesquisadores publicaram o valor de todas as 889.063.398.406 posições do Awari, uma versão de regras muito parecidas. Com jogo perfeito, dá empate.",
        question:
          "De quantas maneiras podem acontecer as duas primeiras jogadas? Por que são 190 para três jogadas, e não 216?",
        answer:
          "6 × 6 = 36. Na terceira jogada, a casa que o Sul jogou primeiro muitas vezes ainda está vazia, e só restam 5 escolhas.",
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
