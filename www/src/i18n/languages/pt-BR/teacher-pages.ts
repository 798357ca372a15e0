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
      title: "Preparar uma atividade",
      summary: "Escolha o que os alunos vão fazer e copie um link ou baixe um arquivo. Ninguém precisa de conta.",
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
    namesHelp: "Cole uma coluna da planilha ou uma lista, ou digite os nomes separados por vírgulas.",
    reading: "Dá para ler esta lista de mais de um jeito",
    repeated: (names) => `Os nomes repetidos foram numerados: ${names}. Se for o mesmo aluno, apague a repetição.`,
    leftOut: (lines) => `Linhas que não contam como nomes: ${lines}`,
    listTooLong: (most) => `Este texto tem mais de ${most} caracteres. Cole só os nomes.`,
    nameTooLong: (start, most) => `“${start}…” tem mais de ${most} caracteres. Coloque um nome em cada linha.`,
  },
  stalled:
    "Esta página não abriu: um dos scripts está demorando ou não carregou. Confira a conexão e recarregue a página. Se não resolver, quem cuida do site deve enviar todos os arquivos de novo e servir os .js como JavaScript.",
  modelWritten:
    "Estas páginas e as suas traduções foram escritas por um modelo de IA. Não foram revisadas por professores nem por falantes nativos.",
};
