import type * as en from "../en/teacher-pages.ts";

export const teacherPages: typeof en.teacherPages = {
  navigation: "Para professores",
  pageLanguage: "Língua desta página",
  yourClass: "A sua turma",
  undo: "Desfazer",
  dismiss: "Dispensar",
  schoolClass: "Turma",
  pupil: "Aluno",
  name: "Nome",
  add: "Juntar",
  confirmDelete: (name) => `Quer apagar «${name}» deste aparelho, com todos os resultados?`,
  pages: {
    teachers: {
      tab: "Tarefa",
      title: "Marcar uma tarefa",
      summary: "Escolha o que os alunos vão fazer e envie-lho. Ninguém precisa de conta.",
    },
    paper: {
      tab: "Imprimir",
      title: "Para imprimir",
      summary: "Fichas, regras, tabuleiro e folha de registo, em papel A4. Ficam bem a preto e branco.",
    },
    class: {
      tab: "Turma",
      title: "Resultados da turma",
      summary: "Junte o que os alunos entregam e veja quem precisa de ajuda, e em quê.",
    },
    tournament: {
      tab: "Torneio",
      title: "Torneio",
      summary: "Emparelhamentos, relógio e classificação, para tabuleiros de madeira ou no ecrã.",
    },
    guide: {
      tab: "Guia",
      title: "Guia do professor",
      summary: "Seis aulas prontas, a matemática do jogo e as suas origens.",
    },
  },
  theme: "Tema",
  grade: "Dificuldade",
  anyTheme: "Todos os temas",
  anyGrade: "Todas, misturadas",
  from: "Do n.º",
  to: "Ao n.º",
  nextPuzzles: "Seguintes",
  noPuzzles: "Este jogo não tem desafios.",
  print: "Imprimir",
  address: "Endereço do site Sementes",
  addressHelp:
    "A ligação e os códigos apontam para este endereço. Mude-o se os alunos usarem outra cópia do site, ou um sementes.html que tenha publicado.",
  addressFaults: {
    empty: "O endereço está vazio. Escreva onde está o site, começando por https://.",
    spaces: "O endereço tem um espaço. Apague-o ou escreva %20 no seu lugar.",
    scheme: "O endereço tem de começar por https:// ou http://.",
    password: "O endereço tem um nome de utilizador ou uma palavra-passe (antes do @), que todos os alunos veriam.",
    "not-the-game":
      "O endereço acaba num ficheiro que não é o jogo. Indique a pasta do site ou o endereço do sementes.html.",
    malformed: "O endereço não tem um nome de site válido. Copie-o da barra de endereço do navegador.",
  },
  reach: {
    "this-computer": "Os alunos não conseguem chegar a este endereço: só funciona neste computador.",
    "this-network": "Este endereço só funciona dentro da rede local. Os alunos não o conseguem abrir em casa.",
    insecure:
      "Este endereço começa por http://. A ligação funciona, mas os sites em https:// bloqueiam os dois códigos.",
  },
  correctAddress: "Só há ligação depois de corrigir o endereço do site, abaixo.",
  qrLabel: "Código QR da ligação",
  project: "Mostrar no projetor",
  inRoom: "Na sala",
  showCode: "Mostrar o código QR",
  codeHelp: "Enche o projetor. Os alunos apontam-lhe a câmara.",
  codeHasNames: (name) => `O código leva os nomes de «${name}»: mostre-o só à turma.`,
  tooManyNames: "Esta turma tem nomes a mais para um código, por isso cada aluno escreve o seu.",
  listTooLongForQr: "A lista é demasiado longa para um código QR. Envie a ligação com os nomes.",
  tooLongForQr: (length) =>
    `Esta ligação tem ${length} caracteres, demasiados para um código QR que a turma consiga ler. Encurte o título ou o endereço. A ligação continua a funcionar.`,
  byMessage: "Por mensagem",
  share: "Partilhar",
  withNames: "Pôr os nomes dos alunos na ligação",
  namesHelp: "Sem eles, o aluno escreve o nome num aparelho que ainda não tenha a lista.",
  namesWarning: "Quem receber esta ligação pode ler os nomes. Partilhe-a ou copie-a só para a turma.",
  copied: "Copiado.",
  copyByHand: "O navegador não deixou copiar. O texto está selecionado: use Ctrl+C ou mantenha o dedo sobre ele.",
  link: { title: "Ligação para os alunos", copy: "Copiar a ligação" },
  classroom: "Google Classroom",
  notKept:
    "Este navegador não está a guardar as alterações. Guarde um ficheiro antes de fechar ou recarregar a página.",
  nameList: {
    label: "Nomes",
    help: "Cole uma lista ou parte de uma folha de cálculo, escreva nomes separados por vírgulas ou largue aqui um ficheiro CSV.",
    openFile: "Abrir um ficheiro CSV",
    table: "A lista, linha a linha",
    column: (number) => `Coluna ${number}`,
    join: "Como se juntam as colunas marcadas",
    leftOut: "fica de fora",
    rowsLeftOut: (rows) => (rows === 1 ? "1 linha de fora" : `${rows} linhas de fora`),
    repeated: (names) => `Os nomes repetidos foram numerados: ${names}. Se for o mesmo aluno, desmarque a repetição.`,
    tooLong: (characters, rows) =>
      `Isso tem mais de ${characters} caracteres ou ${rows} linhas, e não foi aceite. Cole só os nomes.`,
    notText: "Esse ficheiro não é de texto. Guarde a folha de cálculo como CSV, ou copie as células e cole-as aqui.",
    nameTooLong: (start, most) => `«${start}…» tem mais de ${most} caracteres. Escreva um nome em cada linha.`,
  },
  stalled:
    "Esta página não arrancou: um dos seus scripts está a demorar ou não carregou. Verifique a internet e volte a carregar a página. Se não resultar, quem gere o site deve voltar a enviar todos os ficheiros e servir os .js como JavaScript.",
  modelWritten:
    "Estas páginas e as suas traduções foram escritas por um modelo de IA. Não foram revistas por professores nem por falantes nativos.",
};
