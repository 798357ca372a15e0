import type { Differences } from "../../regions.ts";

export const teachers: Differences<"teachers"> = {
  stepTitles: { what: "O que eles vão fazer?" },
  next: "Avançar",
  tryIt: "Testar",
  anyone: "Quem tiver o link",
  classHelp: "Cada aluno toca no próprio nome, e o que ele entregar fica nesse nome.",
  makeClass: "Adicione a lista da turma, e os alunos só precisam tocar no nome",
  codeHelp: "Ele ocupa o projetor inteiro. Os alunos apontam a câmera.",
  codeHasNames: (name) => `O código leva os nomes de “${name}”: mostre só para a turma.`,
  tooManyNames: "Esta turma tem nomes demais para um código, então cada aluno digita o seu.",
  share: "Compartilhar",
  classroom: "Google Sala de Aula",
  withNames: "Colocar os nomes dos alunos no link",
  namesHelp: "Sem eles, o aluno digita o nome em um aparelho que ainda não tem a lista.",
  namesWarning: "Quem receber este link pode ler os nomes. Compartilhe ou copie só para a turma.",
  toResults: "Ver o que eles entregam",
  correctAddress: "Só vai haver link depois de corrigir o endereço do site, abaixo.",
  ownTab: "Abrir em uma aba própria, para salvar o seu trabalho",
  moodleMarks:
    "Se valer nota, mude isto nas configurações da atividade SCORM. Com as do Moodle, o aluno pode recomeçar quando já sabe as respostas.",
  moodleSettings: [
    "“Número de tentativas” (Number of attempts): 1 tentativa",
    "“Desativar modo de visualização prévia” (Disable preview mode): Sim",
    "“Método de avaliação” (Grading method): Nota mais alta, com “Nota máxima” 100",
    "“Forçar nova tentativa” (Force new attempt), “Bloquear depois da última tentativa” (Lock after final attempt) e “Forçar conclusão” (Force completed): Não",
  ],
  lessons: "Lições para a turma",
  allLessons: "Todas as lições, em ordem",
  youngest: "Para os pequenos",
  youngestHelp: "O Tux fala, as sementes caem devagar, dá para ver onde cai a última e o menu é curto.",
  start: "Como o jogo começa",
  positions: { usual: "Posição de sempre" },
  presentation: "Idioma, som e tela",
  pupilsLanguage: "Idioma dos alunos",
  pupilsChoice: "Cada aluno escolhe",
  locks: "Bloquear as escolhas",
  preview: "Prévia",
  previewNote: "É isto que o aluno vê. Experimente: nada do que você fizer aqui fica salvo.",
  addressHelp:
    "O link e os códigos apontam para este endereço. Mude-o se os alunos usarem outra cópia do site, ou um sementes.html que você publicou.",
  addressFaults: {
    empty: "O endereço está vazio. Digite onde está o site, começando por https://.",
    spaces: "O endereço tem um espaço. Apague-o ou digite %20 no lugar dele.",
    scheme: "O endereço precisa começar por https:// ou http://.",
    password: "O endereço tem um nome de usuário ou uma senha (antes do @), que todos os alunos veriam.",
    "not-the-game":
      "O endereço termina em um arquivo que não é o jogo. Informe a pasta do site ou o endereço do sementes.html.",
  },
  reach: {
    "this-computer": "Os alunos não conseguem acessar este endereço: ele só funciona neste computador.",
    "this-network": "Este endereço só funciona dentro da rede local. Os alunos não conseguem abri-lo em casa.",
    insecure: "Este endereço começa por http://. O link funciona, mas os sites em https:// bloqueiam os dois códigos.",
  },
  useDownloads: "Use um dos arquivos de “Para o site da escola”, ou informe ali outro endereço.",
  pasted: {
    shortcode: { use: "Cole em uma página ou post, em um bloco “Shortcode”. Autores também podem usar." },
    link: { title: "Link para os alunos", copy: "Copiar o link" },
    iframe: {
      title: "Código para blog ou Google Sites (iframe)",
      use: "Para editores que removem scripts. O iPad esquece o que os alunos fazem dentro de um iframe, então o código leva um link embaixo.",
    },
    script: { use: "Tente este primeiro. O jogo passa a fazer parte da página, e o trabalho dos alunos fica salvo." },
  },
  tooLongForQr: (length) =>
    `Este link tem ${length} caracteres, mais do que cabe em um código QR que a turma consiga ler. Encurte o título ou o endereço. O link continua funcionando.`,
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
  platformFiles: { plugin: "Baixar o plugin para WordPress", wordpress: "Baixar o sementes.html" },
  platforms: {
    classroom: {
      name: "Google Sala de Aula",
      steps: [
        "Copie o link, acima.",
        "Na sua turma, escolha “Atividades”, “Criar”, “Atividade”.",
        "Anexe o link e publique a atividade. O jogo abre em uma nova aba.",
        "Peça que os alunos toquem em “Entregar”, no jogo, e enviem esse link para você. Cole todos na página “Turma”.",
      ],
      note: "Não foi testado no Sala de Aula, e os menus podem ter outros nomes. Ele não recebe notas do jogo.",
    },
    teams: {
      steps: [
        "Copie o link, acima.",
        "Na equipe da turma, escolha “Tarefas”, “Criar”, e anexe o link. Também dá para postar em um canal.",
        "Peça que os alunos toquem em “Entregar”, no jogo, e enviem esse link para você. Cole todos na página “Turma”.",
      ],
      note: "Não foi testado no Teams, e os menus podem ter outros nomes. Ele não recebe notas do jogo.",
    },
    moodle: {
      steps: [
        "Para ter notas, baixe o pacote SCORM, acima. Não descompacte.",
        "No seu curso, ative o modo de edição e escolha “Adicionar uma atividade ou recurso” e depois “Pacote SCORM”.",
        "Dê um nome, arraste o zip para “Arquivo do pacote” e salve. Para mudar a atividade, baixe outro pacote.",
        "Se não precisar de notas, adicione o arquivo único como “Arquivo”, ou cole o código iframe no HTML de uma “Página”.",
      ],
      note: "Se você trocar o pacote pelo de outra atividade, ou trocar um feito com a versão 0.1.0, o Moodle apaga as notas: para mantê-las, adicione uma nova atividade. O editor do Moodle remove o código script, então não use esse. Os nomes dos menus variam com a versão.",
    },
    plugin: {
      steps: [
        "Como administrador, escolha “Plugins”, “Adicionar novo”, “Enviar plugin”, e instale e ative o zip.",
        "Em qualquer página ou post, adicione o bloco “Sementes”.",
        "Para mais opções, abra a página dos professores pelo painel: lá ela dá um shortcode para colar.",
      ],
      note: "O plugin traz este site inteiro, e a escola não precisa de outra hospedagem. Os nomes dos menus variam com a versão.",
    },
    wordpress: {
      steps: [
        "Copie o código iframe, acima.",
        "Edite a página, adicione um bloco “HTML personalizado”, cole o código e publique.",
        "Para hospedar o jogo na escola, um administrador envia antes o sementes.html para a biblioteca de mídia. Cole o endereço desse arquivo no campo de endereço, acima: o link e o código passam a usá-lo.",
      ],
      note: "Se o jogo sumir ao salvar, o WordPress removeu o iframe. Ele só o mantém para administradores e editores, em uma rede de sites só para superadministradores, e o WordPress.com também pode restringi-lo. Use o plugin ou o link.",
    },
    sites: {
      steps: [
        "Copie o código iframe, acima.",
        "Edite a página e escolha “Inserir”, “Incorporar”, “Incorporar código”.",
        "Cole o código e insira. Aumente a altura da caixa até o jogo aparecer inteiro e publique.",
      ],
      note: "Não foi testado na plataforma real, e os menus podem ter outros nomes.",
    },
    blogger: {
      steps: [
        "Copie o código iframe, acima.",
        "Abra a postagem e mude da visualização de escrita para a visualização em HTML.",
        "Cole o código onde o jogo deve ficar e publique.",
      ],
      note: "Não foi testado na plataforma real, e os menus podem ter outros nomes.",
    },
  },
};
