import type * as en from "../en/teacher-pages.ts";

export const teacherPages: typeof en.teacherPages = {
  navigation: "Para professores",
  pageLanguage: "Língua desta página",
  schoolClass: "A sua turma",
  undo: "Desfazer",
  dismiss: "Dispensar",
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
  qrLabel: "Código QR da ligação",
  project: "Mostrar no projetor",
  troubles: {
    "not-kept":
      "Este navegador não está a guardar as alterações. Guarde um ficheiro antes de fechar ou recarregar a página.",
    damaged: "Havia dados com erros. Ficaram guardados à parte: nada foi apagado.",
    newer: "Havia dados de uma versão mais recente. Ficaram guardados à parte: nada foi apagado.",
  },
  nameList: {
    help: "Cole uma lista ou parte de uma folha de cálculo, escreva nomes separados por vírgulas ou largue aqui um ficheiro CSV.",
    openFile: "Abrir um ficheiro CSV",
    table: "A lista, linha a linha",
    pupil: "Aluno",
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
