import type * as en from "../en/teachers.ts";

export const teachers: typeof en.teachers = {
  choose: "Escolha a atividade",
  activity: "Atividade",
  activities: { game: "Partida", lesson: "Lição", puzzles: "Desafios" },
  lesson: "Lição a atribuir",
  allLessons: "Todas as lições, por ordem",
  count: "Quantos",
  heading: "Título (opcional)",
  aids: "Ajudas que os alunos podem usar",
  aidNames: { hint: "Dicas", landing: "Onde cai a última semente", danger: "Casas em perigo", undo: "Desfazer" },
  start: "Como começa a partida",
  pupil: "O aluno",
  positions: { usual: "Posição habitual", custom: "Preparar uma" },
  positionBoard: "Sementes em cada casa",
  positionText: "A posição em texto",
  positionOver: "Nesta posição o jogo já terminou, e os alunos não teriam nada para jogar.",
  presentation: "Língua, velocidade e som",
  pupilsLanguage: "Língua dos alunos",
  pupilsChoice: "À escolha do aluno",
  locks: "Bloquear as suas escolhas",
  locked: "Os alunos não podem mudar",
  onward: "Obter a ligação ou um ficheiro",
  preview: "Pré-visualização",
  previewNote: "É isto que o aluno vê. Experimente: nada do que fizer aqui fica guardado.",
  share: "Entregue-a aos alunos",
  correctFirst: "Corrija a posição inicial, acima, e a ligação e os ficheiros aparecem aqui.",
  address: "Endereço do site Sementes",
  addressHelp: "A ligação e os códigos apontam para aqui. Mude-o só se os alunos usarem uma cópia noutro endereço.",
  addressFaults: {
    empty: "O endereço está vazio. Escreva onde está o site, começando por https://.",
    spaces: "O endereço tem um espaço. Apague-o ou escreva %20 no seu lugar.",
    scheme: "O endereço tem de começar por https:// ou http://.",
    password: "O endereço tem um nome de utilizador ou uma palavra-passe (antes do @), que todos os alunos veriam.",
    "not-a-folder": "O endereço acaba no nome de um ficheiro. Indique a pasta onde está o site.",
    malformed: "O endereço não tem um nome de site válido. Copie-o da barra de endereço do navegador.",
  },
  reach: {
    "this-computer": "Os alunos não conseguem chegar a este endereço: só funciona neste computador.",
    "this-network": "Este endereço só funciona dentro da rede local. Os alunos não o conseguem abrir em casa.",
    insecure:
      "Este endereço começa por http://. A ligação funciona, mas os sites em https:// bloqueiam os dois códigos.",
  },
  useDownloads: "Use os ficheiros para descarregar, que não precisam de endereço.",
  pasted: {
    link: {
      title: "Ligação e código QR",
      use: "Para uma mensagem, a página da turma ou o projetor.",
      copy: "Copiar a ligação",
    },
    iframe: {
      title: "Código para site ou blogue (iframe)",
      use: "Mostra o jogo dentro da sua página. Experimente este primeiro.",
      copy: "Copiar o código iframe",
    },
    script: {
      title: "Código para quem gere o site (script)",
      use: "O jogo passa a fazer parte da página, que lhe pode dar as cores da escola.",
      copy: "Copiar o código script",
    },
  },
  copied: "Copiado.",
  copyByHand: "O navegador não deixou copiar. O texto está selecionado: prima Ctrl+C ou mantenha o dedo sobre ele.",
  open: "Abrir",
  tooLongForQr: (length) =>
    `Esta ligação tem ${length} caracteres, demasiados para um código QR que a turma consiga ler. Encurte o título ou o endereço. A ligação continua a funcionar.`,
  downloads: "Ficheiros, já com as suas escolhas",
  downloaded: {
    file: {
      label: "Descarregar o ficheiro único",
      use: "O jogo inteiro num só ficheiro, para uma pen ou uma pasta partilhada. Abre no computador com um duplo clique e não precisa de internet.",
    },
    scorm: {
      label: "Descarregar o pacote SCORM",
      use: "Para o Moodle e outras plataformas que aceitem SCORM 1.2. Comunica o tempo e a pontuação de cada aluno: a parte feita ou, num jogo, 100 pela vitória, 50 pelo empate e 100 por acabar um jogo a dois.",
    },
  },
  saved: (name) => `Procure ${name} nas transferências.`,
  platformsTitle: "Ponha-a na sua plataforma",
  untried:
    "Nenhum destes passos foi experimentado na plataforma real. Seguem instruções publicadas, e os nomes dos menus podem ser outros na sua versão ou língua.",
  platforms: {
    Moodle: [
      "Descarregue o pacote SCORM, acima. Não o descompacte.",
      "Na sua disciplina, ative o modo de edição e escolha «Adicionar uma atividade ou recurso» e depois «Pacote SCORM».",
      "Dê-lhe um nome, arraste o zip para «Ficheiro do pacote» e guarde.",
      "Para mudar a atividade, descarregue um novo pacote: as suas escolhas vão dentro dele.",
    ],
    WordPress: [
      "Copie o código iframe, acima.",
      "Edite a página, adicione um bloco «HTML personalizado», cole o código e publique.",
      "Se o jogo desaparecer ao guardar, o WordPress removeu o iframe. Normalmente só o mantém para administradores e editores, numa rede de sites só para superadministradores, e o WordPress.com também o pode limitar. Peça a um deles que o cole, ou publique antes a ligação.",
    ],
    "Google Sites": [
      "Copie o código iframe, acima.",
      "Edite a página e escolha «Inserir», «Incorporar», «Incorporar código».",
      "Cole o código e insira-o. Aumente a altura da caixa até se ver o jogo todo e publique.",
    ],
    Blogger: [
      "Copie o código iframe, acima.",
      "Abra a mensagem e mude da vista de composição para a vista de HTML.",
      "Cole o código onde quer o jogo e publique.",
    ],
  },
};
