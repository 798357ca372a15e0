import type * as en from "../en/teacher-pages.ts";

export const teacherPages: typeof en.teacherPages = {
  navigation: "Para professores",
  pageLanguage: "Idioma desta página",
  pages: {
    teachers: {
      tab: "Atividade",
      title: "Preparar uma atividade",
      summary: "Escolha o que os alunos vão fazer e copie um link ou baixe um arquivo. Ninguém precisa de conta.",
    },
    paper: {
      tab: "Imprimir",
      title: "Para imprimir",
      summary: "Folhas de desafios, regras, tabuleiro e súmula, em papel A4. Ficam bons em preto e branco.",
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
  modelWritten:
    "Estas páginas e as suas traduções foram escritas por um modelo de IA. Não foram revisadas por professores nem por falantes nativos.",
};
