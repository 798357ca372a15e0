import type * as en from "../en/teachers.ts";

const copyLink = "Copie o link, acima.";
const askForHandIns =
  "Peça que os alunos toquem em “Entregar”, no jogo, e enviem esse link para você. Cole todos na página “Turma”.";
const copyIframe = "Copie o código iframe, acima.";
const untried = "Não foi testado na plataforma real, e os menus podem ter outros nomes.";

export const teachers: typeof en.teachers = {
  stepsLabel: "Passos",
  steps: { what: "O quê", whom: "Para quem", send: "Enviar" },
  stepTitles: { what: "O que eles vão fazer?", whom: "Para quem é?", send: "Envie a tarefa" },
  next: "Avançar",
  tryIt: "Testar",
  session: "Aula",
  inGuide: "Ler estas aulas no guia",
  forWhom: "Para",
  anyone: "Quem tiver o link",
  classHelp: "Cada aluno toca no próprio nome, e o que ele entregar fica nesse nome.",
  makeClass: "Adicione a lista da turma, e os alunos só precisam tocar no nome",
  toResults: "Ver o que eles entregam",
  forSite: "Para o site da escola",
  ownTab: "Abrir em uma aba própria, para salvar o seu trabalho",
  moodleMarks:
    "Se valer nota, mude isto nas configurações da atividade SCORM. Com o padrão do Moodle, o aluno pode recomeçar quando já sabe as respostas.",
  moodleSettings: [
    "“Número de tentativas” (Number of attempts): 1 tentativa",
    "“Desativar modo de visualização prévia” (Disable preview mode): Sim",
    "“Método de avaliação” (Grading method): Nota mais alta, com “Nota máxima” 100",
    "“Forçar nova tentativa” (Force new attempt), “Bloquear depois da última tentativa” (Lock after final attempt) e “Forçar conclusão” (Force completed): Não",
  ],
  activity: "Atividade",
  activities: {
    session: "Aula pronta",
    game: "Jogar",
    lesson: "Lições",
    puzzles: "Desafios",
    both: "Lições e desafios",
  },
  lessons: "Lições para a turma",
  noLesson: "Marque pelo menos uma lição.",
  allLessons: "Todas as lições, em ordem",
  onPaper: "Imprimir estes mesmos desafios",
  heading: "Título (opcional)",
  ask: "Perguntar quem vai jogar",
  youngest: "Para os pequenos",
  youngestHelp: "O Tux fala, as sementes caem devagar, dá para ver onde cai a última e o menu é curto.",
  aidsTitle: "Ajudas",
  aids: "Ajudas que os alunos podem usar",
  aidNames: { hint: "Dicas", landing: "Onde cai a última semente", danger: "Casas em perigo", undo: "Desfazer" },
  shownAids: "Já ligadas",
  shownAidNames: { landing: "Marcar onde cai a última", danger: "Marcar as casas em perigo" },
  start: "Como o jogo começa",
  pupil: "O aluno",
  positions: { usual: "Posição de sempre", custom: "Criar uma" },
  positionBoard: "Sementes em cada casa",
  positionText: "A posição em texto",
  positionOver: "Nesta posição o jogo já acabou, e os alunos não teriam nada para jogar.",
  presentation: "Idioma, som e tela",
  pupilsLanguage: "Idioma dos alunos",
  pupilsChoice: "Cada aluno escolhe",
  locks: "Bloquear as escolhas",
  locked: "Os alunos não podem mudar",
  preview: "Prévia",
  previewNote: "É isto que o aluno vê. Experimente: nada do que você fizer aqui fica salvo.",
  useDownloads: "Use um dos arquivos de “Para o site da escola”, ou informe ali outro endereço.",
  pasted: {
    shortcode: {
      title: "Shortcode para este site WordPress",
      use: "Cole em uma página ou post, em um bloco “Shortcode”. Autores também podem usar.",
      copy: "Copiar o shortcode",
    },
    iframe: {
      title: "Código para blog ou Google Sites (iframe)",
      use: "Para editores que removem scripts. O iPad esquece o que os alunos fazem dentro de um iframe, então o código leva um link embaixo.",
      copy: "Copiar o código iframe",
    },
    script: {
      title: "Código para um site (script)",
      use: "Tente este primeiro. O jogo passa a fazer parte da página, e o trabalho dos alunos fica salvo.",
      copy: "Copiar o código script",
    },
  },
  open: "Abrir como aluno",
  downloads: "Arquivos, já com as suas escolhas",
  downloaded: {
    file: {
      label: "Baixar o arquivo único",
      use: "O jogo inteiro em um só arquivo, para um pen drive ou uma pasta compartilhada. Abre no computador com dois cliques e não precisa de internet.",
    },
    scorm: {
      label: "Baixar o pacote SCORM",
      use: "Para o Moodle e outras plataformas que aceitam SCORM 1.2. Informa o tempo e a pontuação de cada aluno.",
    },
  },
  saved: (name) => `Procure ${name} nos seus downloads.`,
  platformsTitle: "Passo a passo, na sua plataforma",
  platformFiles: { plugin: "Baixar o plugin para WordPress", wordpress: "Baixar o sementes.html" },
  platforms: {
    classroom: {
      name: "Google Sala de Aula",
      steps: [
        copyLink,
        "Na sua turma, escolha “Atividades”, “Criar”, “Atividade”.",
        "Anexe o link e publique a atividade. O jogo abre em uma nova aba.",
        askForHandIns,
      ],
      note: "Não foi testado no Sala de Aula, e os menus podem ter outros nomes. Ele não recebe notas do jogo.",
    },
    teams: {
      name: "Microsoft Teams",
      steps: [
        copyLink,
        "Na equipe da turma, escolha “Tarefas”, “Criar”, e anexe o link. Também dá para postar em um canal.",
        askForHandIns,
      ],
      note: "Não foi testado no Teams, e os menus podem ter outros nomes. Ele não recebe notas do jogo.",
    },
    moodle: {
      name: "Moodle",
      steps: [
        "Para ter notas, baixe o pacote SCORM, acima. Não descompacte.",
        "No seu curso, ative o modo de edição e escolha “Adicionar uma atividade ou recurso” e depois “Pacote SCORM”.",
        "Dê um nome, arraste o zip para “Arquivo do pacote” e salve. Para mudar a atividade, baixe outro pacote.",
        "Se não precisar de notas, adicione o arquivo único como “Arquivo”, ou cole o código iframe no HTML de uma “Página”.",
      ],
      note: "Se você trocar o pacote pelo de outra atividade, ou trocar um feito com a versão 0.1.0, o Moodle apaga as notas: para mantê-las, adicione uma nova atividade. O editor do Moodle remove o código script, então não use esse. Os nomes dos menus variam com a versão.",
    },
    plugin: {
      name: "WordPress, com o plugin",
      steps: [
        "Como administrador, escolha “Plugins”, “Adicionar novo”, “Enviar plugin”, e instale e ative o zip.",
        "Em qualquer página ou post, adicione o bloco “Sementes”.",
        "Para mais opções, abra a página dos professores pelo painel: lá ela dá um shortcode para colar.",
      ],
      note: "O plugin traz este site inteiro, e a escola não precisa de outra hospedagem. Os nomes dos menus variam com a versão.",
    },
    wordpress: {
      name: "WordPress, sem o plugin",
      steps: [
        copyIframe,
        "Edite a página, adicione um bloco “HTML personalizado”, cole o código e publique.",
        "Para hospedar o jogo na escola, um administrador envia antes o sementes.html para a biblioteca de mídia. Cole o endereço desse arquivo no campo de endereço, acima: o link e o código passam a usá-lo.",
      ],
      note: "Se o jogo sumir ao salvar, o WordPress removeu o iframe. Ele só o mantém para administradores e editores, em uma rede de sites só para superadministradores, e o WordPress.com também pode restringi-lo. Use o plugin ou o link.",
    },
    sites: {
      name: "Google Sites",
      steps: [
        copyIframe,
        "Edite a página e escolha “Inserir”, “Incorporar”, “Incorporar código”.",
        "Cole o código e insira. Aumente a altura da caixa até o jogo aparecer inteiro e publique.",
      ],
      note: untried,
    },
    blogger: {
      name: "Blogger",
      steps: [
        copyIframe,
        "Abra a postagem e mude da visualização de escrita para a visualização em HTML.",
        "Cole o código onde o jogo deve ficar e publique.",
      ],
      note: untried,
    },
  },
};
