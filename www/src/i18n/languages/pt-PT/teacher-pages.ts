import type * as en from "../en/teacher-pages.ts";

export const teacherPages: typeof en.teacherPages = {
  navigation: "Para professores",
  pageLanguage: "Língua desta página",
  pages: {
    teachers: {
      tab: "Atividade",
      title: "Preparar uma atividade",
      summary:
        "Escolha o que os alunos vão fazer e copie uma ligação ou descarregue um ficheiro. Ninguém precisa de conta.",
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
  modelWritten:
    "Estas páginas e as suas traduções foram escritas por um modelo de IA. Não foram revistas por professores nem por falantes nativos.",
};
