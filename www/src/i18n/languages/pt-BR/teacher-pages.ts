import type * as en from "../en/teacher-pages.ts";

export const teacherPages: typeof en.teacherPages = {
  navigation: "Para professores",
  pageLanguage: "Idioma desta página",
  schoolClass: "Sua turma",
  undo: "Desfazer",
  dismiss: "Dispensar",
  pages: {
    teachers: {
      tab: "Tarefa",
      title: "Passar uma tarefa",
      summary: "Escolha o que os alunos vão fazer e envie para eles. Ninguém precisa de conta.",
    },
    paper: {
      tab: "Imprimir",
      title: "Para imprimir",
      summary: "Folhas de desafios, regras, tabuleiro e súmula, em papel A4. Saem bem em preto e branco.",
    },
    class: {
      tab: "Turma",
      title: "Resultados da turma",
      summary: "Reúna o que os alunos entregam e veja quem precisa de ajuda, e em quê.",
    },
    tournament: {
      tab: "Torneio",
      title: "Torneio",
      summary: "Confrontos, relógio e classificação, para tabuleiros de madeira ou na tela.",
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
  from: "Do nº",
  to: "Ao nº",
  nextPuzzles: "Próximos",
  noPuzzles: "Este jogo não tem desafios.",
  print: "Imprimir",
  qrLabel: "Código QR do link",
  project: "Mostrar no projetor",
  troubles: {
    "not-kept":
      "Este navegador não está salvando as mudanças. Salve um arquivo antes de fechar ou recarregar a página.",
    damaged: "Havia dados com erros. Eles ficaram salvos à parte: nada foi apagado.",
    newer: "Havia dados de uma versão mais nova. Eles ficaram salvos à parte: nada foi apagado.",
  },
  nameList: {
    help: "Cole uma lista ou parte de uma planilha, digite nomes separados por vírgulas ou solte aqui um arquivo CSV.",
    openFile: "Abrir um arquivo CSV",
    table: "A lista, linha por linha",
    pupil: "Aluno",
    column: (number) => `Coluna ${number}`,
    join: "Como as colunas marcadas se juntam",
    leftOut: "fica de fora",
    rowsLeftOut: (rows) => (rows === 1 ? "1 linha de fora" : `${rows} linhas de fora`),
    repeated: (names) => `Os nomes repetidos foram numerados: ${names}. Se for o mesmo aluno, desmarque a repetição.`,
    tooLong: (characters, rows) =>
      `Isso tem mais de ${characters} caracteres ou ${rows} linhas, e não foi aceito. Cole só os nomes.`,
    notText: "Esse arquivo não é de texto. Salve a planilha como CSV, ou copie as células e cole aqui.",
    nameTooLong: (start, most) => `“${start}…” tem mais de ${most} caracteres. Coloque um nome em cada linha.`,
  },
  stalled:
    "Esta página não abriu: um dos scripts está demorando ou não carregou. Confira a conexão e recarregue a página. Se não resolver, quem cuida do site deve enviar todos os arquivos de novo e servir os .js como JavaScript.",
  modelWritten:
    "Estas páginas e as suas traduções foram escritas por um modelo de IA. Não foram revisadas por professores nem por falantes nativos.",
};
