import type * as en from "../en/keeping.ts";
import { plural } from "./grammar.ts";

const list: typeof en.keeping.saved = ({ pupils, games, classes, tournaments }) =>
  [
    (pupils || !classes) && plural(pupils, { one: "# aluno", other: "# alunos" }),
    (games || !classes) && plural(games, { one: "# jogo", other: "# jogos" }),
    classes && plural(classes, { one: "# turma", other: "# turmas" }),
    tournaments && plural(tournaments, { one: "# torneio", other: "# torneios" }),
  ]
    .filter(Boolean)
    .join(", ");

export const keeping: typeof en.keeping = {
  title: "Proteger o trabalho",
  backup: "Cópia de segurança",
  backupHelp: "Um único arquivo leva o trabalho de todos neste aparelho. Abrir uma cópia acrescenta, e não apaga nada.",
  save: "Salvar uma cópia",
  open: "Abrir uma cópia",
  saved: (contents) => `Cópia salva: ${list(contents)}.`,
  restored: (contents) => `Já está tudo aqui: ${list(contents)}.`,
  refusals: {
    tooLarge: "Esse arquivo é grande demais para ser uma cópia. Nada mudou.",
    otherKind: "Esse arquivo não é uma cópia do Sementes. Nada mudou.",
    newer: "Essa cópia é de uma versão mais nova do Sementes. Nada mudou.",
    damaged: "Essa cópia está danificada ou incompleta. Nada mudou.",
    full: "Este aparelho não tem espaço para a cópia inteira. Nada mudou.",
    hasClasses: "Essa cópia também tem turmas de um professor, então ela abre na página da turma. Nada mudou.",
  },
  hasClasses: "Este aparelho tem turmas de um professor. A cópia que inclui as turmas é salva na página da turma.",
  teachersPage: "Ir para a página da turma",

  aside: "Dados à parte",
  asideHelp: (count) =>
    `Não foi possível ler ${plural(count, { one: "# dado salvo", other: "# dados salvos" })}. O que ficou à parte vai em todas as cópias.`,
  deleteAside: {
    title: "Apagar o que ficou à parte?",
    text: "Uma versão mais nova talvez consiga ler isso. Depois de apagado, não volta.",
    yes: "Apagar",
    no: "Não apagar",
  },

  atRisk: "Aqui, o trabalho pode se perder",
  notes: {
    iframe: "Dentro desta página, você pode perder seu trabalho.",
    safari: "Este navegador pode apagar seu trabalho.",
  },
  risks: {
    iframe:
      "O jogo está dentro da página de outro site. O que ele salva aqui fica à parte, e alguns navegadores apagam.",
    safari: "Este navegador apaga o trabalho depois de sete dias sem visitas, se o jogo não estiver na Tela de Início.",
  },
  how: "Como salvar",
  ownTab: "Abrir em outra aba",
  noTab: "Se nenhuma aba abriu, esta página não deixa. Avise o professor.",
  saveOften: "Salve uma cópia antes de sair.",
  install: [
    "Salve uma cópia, aqui embaixo.",
    "Toque em Compartilhar e em “Adicionar à Tela de Início”.",
    "Entre no Sementes pelo ícone e abra a cópia lá.",
  ],
  carried: {
    title: "Seu trabalho",
    text: (name) => (name ? `${name}, salvo seu trabalho aqui?` : "Salvo seu trabalho aqui?"),
    yes: "Sim, salve",
    no: "Não",
  },
  arrived: "Seu trabalho já está aqui. Continue nesta aba.",
  notCarried: {
    damaged: "Seu trabalho não chegou aqui. Volte para a outra aba e tente de novo.",
    newer: "Seu trabalho é de uma versão mais nova. Recarregue esta página e tente de novo na outra aba.",
    full: "Aqui não há espaço para o seu trabalho. Ele continua na outra aba.",
  },

  teachers: {
    help: "Um único arquivo leva tudo o que este aparelho salva: turmas, entregas, torneios, alunos e jogos. Abrir uma cópia acrescenta, e não apaga nada.",
    opened: "Cópia aberta.",
    notRead: "Não foi possível ler as turmas, então a cópia não foi salva. Recarregue a página e tente de novo.",
    iframe:
      "Esta página está dentro de outro site, onde alguns navegadores apagam o que ela salva. Salve uma cópia e abra essa cópia em outra aba.",
    safari:
      "Este navegador apaga os dados de um site depois de sete dias sem visitas. Para não perder nada: salve uma cópia, toque em Compartilhar e em “Adicionar à Tela de Início”, e abra a cópia lá.",
  },
};
