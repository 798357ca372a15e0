import type { Differences } from "../../regions.ts";

export const teacherPages: Differences<"teacherPages"> = {
  pageLanguage: "Idioma desta página",
  schoolClass: "Sua turma",
  pages: {
    teachers: {
      title: "Passar uma tarefa",
      summary: "Escolha o que os alunos vão fazer e envie para eles. Ninguém precisa de conta.",
    },
    paper: { summary: "Folhas de desafios, regras, tabuleiro e súmula, em papel A4. Saem bem em preto e branco." },
    class: { summary: "Reúna o que os alunos entregam e veja quem precisa de ajuda, e em quê." },
    tournament: { summary: "Confrontos, relógio e classificação, para tabuleiros de madeira ou na tela." },
  },
  from: "Do nº",
  to: "Ao nº",
  nextPuzzles: "Próximos",
  qrLabel: "Código QR do link",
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
    join: "Como as colunas marcadas se juntam",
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
