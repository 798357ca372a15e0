import type * as en from "../en/teachers.ts";

const copyLink = "Copie a ligação, acima.";
const askForHandIns =
  "Peça aos alunos que toquem em «Entregar», no jogo, e lhe enviem essa ligação. Cole-as todas na página «Turma».";
const copyIframe = "Copie o código iframe, acima.";
const untried = "Não foi experimentado na plataforma real, e os menus podem ter outros nomes.";

export const teachers: typeof en.teachers = {
  stepsLabel: "Passos",
  steps: { what: "O quê", whom: "Para quem", send: "Enviar" },
  stepTitles: { what: "O que vão fazer?", whom: "Para quem é?", send: "Envie a tarefa" },
  next: "Seguinte",
  tryIt: "Experimentar",
  session: "Aula",
  inGuide: "Ler estas aulas no guia",
  forWhom: "Para",
  anyone: "Quem tiver a ligação",
  classHelp: "Cada aluno toca no seu nome, e o que entregar fica nesse nome.",
  makeClass: "Junte a lista da turma, e os alunos só têm de tocar no nome",
  toResults: "Ver o que entregam",
  forSite: "Para o site da escola",
  ownTab: "Abrir num separador próprio, para guardar o teu trabalho",
  moodleMarks:
    "Se contar para nota, mude isto nas definições da atividade SCORM. Com as predefinidas, um aluno pode recomeçar quando já sabe as respostas.",
  moodleSettings: [
    "«Número de tentativas» (Number of attempts): 1 tentativa",
    "«Desativar modo de pré-visualização» (Disable preview mode): Sim",
    "«Método de avaliação» (Grading method): Nota mais alta, com «Nota máxima» 100",
    "«Forçar nova tentativa» (Force new attempt), «Bloquear após última tentativa» (Lock after final attempt) e «Forçar conclusão» (Force completed): Não",
  ],
  activity: "Atividade",
  activities: {
    session: "Aula pronta",
    game: "Jogar",
    lesson: "Lições",
    puzzles: "Desafios",
    both: "Lições e desafios",
  },
  lessons: "Lições a atribuir",
  noLesson: "Marque pelo menos uma lição.",
  allLessons: "Todas as lições, por ordem",
  onPaper: "Imprimir estes mesmos desafios",
  heading: "Título (opcional)",
  ask: "Perguntar quem vai jogar",
  youngest: "Para os mais novos",
  youngestHelp: "O Tux fala, as sementes caem devagar, vê-se onde cai a última e o menu é curto.",
  aidsTitle: "Ajudas",
  aids: "Ajudas que os alunos podem usar",
  aidNames: { hint: "Dicas", landing: "Onde cai a última semente", danger: "Casas em perigo", undo: "Desfazer" },
  shownAids: "Já ligadas",
  shownAidNames: { landing: "Marcar onde cai a última", danger: "Marcar as casas em perigo" },
  start: "Como começa o jogo",
  pupil: "O aluno",
  positions: { usual: "Posição habitual", custom: "Criar uma" },
  positionBoard: "Sementes em cada casa",
  positionText: "A posição em texto",
  positionOver: "Nesta posição o jogo já acabou, e os alunos não teriam nada para jogar.",
  presentation: "Língua, som e ecrã",
  pupilsLanguage: "Língua dos alunos",
  pupilsChoice: "À escolha do aluno",
  locks: "Bloquear as suas escolhas",
  locked: "Os alunos não podem mudar",
  preview: "Pré-visualização",
  previewNote: "É isto que o aluno vê. Experimente: nada do que fizer aqui fica guardado.",
  useDownloads: "Use um dos ficheiros de «Para o site da escola», ou indique lá outro endereço.",
  pasted: {
    shortcode: {
      title: "Shortcode para este site WordPress",
      use: "Cole-o numa página ou num artigo, num bloco «Shortcode». Os autores também o podem usar.",
      copy: "Copiar o shortcode",
    },
    iframe: {
      title: "Código para blogue ou Google Sites (iframe)",
      use: "Para editores que removem scripts. Um iPad esquece o que os alunos fazem dentro de um iframe, por isso o código leva uma ligação por baixo.",
      copy: "Copiar o código iframe",
    },
    script: {
      title: "Código para um site (script)",
      use: "Experimente este primeiro. O jogo passa a fazer parte da página, e o trabalho dos alunos fica guardado.",
      copy: "Copiar o código script",
    },
  },
  open: "Abrir como aluno",
  downloads: "Ficheiros, já com as suas escolhas",
  downloaded: {
    file: {
      label: "Descarregar o ficheiro único",
      use: "O jogo inteiro num só ficheiro, para uma pen ou uma pasta partilhada. Abre no computador com um duplo clique e não precisa de internet.",
    },
    scorm: {
      label: "Descarregar o pacote SCORM",
      use: "Para o Moodle e outras plataformas que aceitem SCORM 1.2. Comunica o tempo e a pontuação de cada aluno.",
    },
  },
  saved: (name) => `Procure ${name} nos ficheiros descarregados.`,
  platformsTitle: "Passo a passo, na sua plataforma",
  platformFiles: { plugin: "Descarregar o plugin para WordPress", wordpress: "Descarregar o sementes.html" },
  platforms: {
    classroom: {
      name: "Google Classroom",
      steps: [
        copyLink,
        "Na sua turma, escolha «Trabalhos da turma», «Criar», «Trabalho».",
        "Anexe a ligação e atribua o trabalho. O jogo abre num novo separador.",
        askForHandIns,
      ],
      note: "Não foi experimentado no Classroom, e os menus podem ter outros nomes. O Classroom não recebe notas do jogo.",
    },
    teams: {
      name: "Microsoft Teams",
      steps: [
        copyLink,
        "Na equipa da turma, escolha «Tarefas», «Criar», e anexe a ligação. Também a pode publicar num canal.",
        askForHandIns,
      ],
      note: "Não foi experimentado no Teams, e os menus podem ter outros nomes. O Teams não recebe notas do jogo.",
    },
    moodle: {
      name: "Moodle",
      steps: [
        "Para ter notas, descarregue o pacote SCORM, acima. Não o descompacte.",
        "Na sua disciplina, ative o modo de edição e escolha «Adicionar uma atividade ou recurso» e depois «Pacote SCORM».",
        "Dê-lhe um nome, arraste o zip para «Ficheiro do pacote» e guarde. Para mudar a atividade, descarregue outro pacote.",
        "Se não precisar de notas, adicione o ficheiro único como «Ficheiro», ou cole o código iframe no HTML de uma «Página».",
      ],
      note: "Se trocar o pacote pelo de outra atividade, ou trocar um feito com a versão 0.1.0, o Moodle apaga as notas: para as manter, adicione uma nova atividade. O editor do Moodle remove o código script, por isso não use esse. Os nomes dos menus variam com a versão.",
    },
    plugin: {
      name: "WordPress, com o plugin",
      steps: [
        "Como administrador, escolha «Plugins», «Adicionar novo», «Carregar plugin», e instale e ative o zip.",
        "Em qualquer página ou artigo, adicione o bloco «Sementes».",
        "Para mais opções, abra a página dos professores a partir do painel: aí ela dá-lhe um shortcode para colar.",
      ],
      note: "O plugin traz este site inteiro, e a escola não precisa de outro alojamento. Os nomes dos menus variam com a versão.",
    },
    wordpress: {
      name: "WordPress, sem o plugin",
      steps: [
        copyIframe,
        "Edite a página, adicione um bloco «HTML personalizado», cole o código e publique.",
        "Para alojar o jogo na escola, um administrador envia primeiro o sementes.html para a biblioteca multimédia. Cole o endereço desse ficheiro no campo do endereço, acima: a ligação e o código passam a usá-lo.",
      ],
      note: "Se o jogo desaparecer ao guardar, o WordPress removeu o iframe. Só o mantém para administradores e editores, numa rede de sites só para superadministradores, e o WordPress.com também o pode limitar. Use o plugin ou a ligação.",
    },
    sites: {
      name: "Google Sites",
      steps: [
        copyIframe,
        "Edite a página e escolha «Inserir», «Incorporar», «Incorporar código».",
        "Cole o código e insira-o. Aumente a altura da caixa até se ver o jogo todo e publique.",
      ],
      note: untried,
    },
    blogger: {
      name: "Blogger",
      steps: [
        copyIframe,
        "Abra a mensagem e mude da vista de composição para a vista de HTML.",
        "Cole o código onde quer o jogo e publique.",
      ],
      note: untried,
    },
  },
};
