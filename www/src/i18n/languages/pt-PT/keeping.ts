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
  backupHelp: "Um só ficheiro leva o trabalho de todos neste aparelho. Abrir uma cópia acrescenta, e não apaga nada.",
  save: "Guardar uma cópia",
  open: "Abrir uma cópia",
  saved: (contents) => `Cópia guardada: ${list(contents)}.`,
  restored: (contents) => `Já cá está tudo: ${list(contents)}.`,
  refusals: {
    tooLarge: "Esse ficheiro é grande demais para ser uma cópia. Nada mudou.",
    otherKind: "Esse ficheiro não é uma cópia do Sementes. Nada mudou.",
    newer: "Essa cópia é de uma versão mais recente do Sementes. Nada mudou.",
    damaged: "Essa cópia está danificada ou incompleta. Nada mudou.",
    full: "Este aparelho não tem espaço para a cópia inteira. Nada mudou.",
    hasClasses: "Essa cópia também tem turmas de um professor, por isso abre-se na página da turma. Nada mudou.",
  },
  hasClasses: "Este aparelho tem turmas de um professor. A cópia que as inclui guarda-se na página da turma.",
  teachersPage: "Ir para a página da turma",

  aside: "Dados à parte",
  asideHelp: (count) =>
    `Não foi possível ler ${plural(count, { one: "# dado guardado", other: "# dados guardados" })}. O que ficou à parte segue em todas as cópias.`,
  deleteAside: {
    title: "Apagar o que ficou à parte?",
    text: "Uma versão mais recente talvez o consiga ler. Depois de apagado, não volta.",
    yes: "Apagar",
    no: "Não apagar",
  },

  atRisk: "Aqui, o trabalho pode perder-se",
  notes: {
    iframe: "Dentro desta página, podes perder o teu trabalho.",
    safari: "Este navegador pode apagar o teu trabalho.",
  },
  risks: {
    iframe:
      "O jogo está dentro da página de outro site. O que guarda aqui fica à parte, e há navegadores que o apagam.",
    safari: "Este navegador apaga o trabalho ao fim de sete dias sem visitas, se o jogo não estiver no ecrã principal.",
  },
  how: "Como guardá-lo",
  ownTab: "Abrir noutro separador",
  noTab: "Se não abriu nenhum separador, esta página não deixa. Avisa o professor.",
  saveOften: "Guarda uma cópia antes de saíres.",
  install: [
    "Guarda uma cópia, aqui em baixo.",
    "Toca em Partilhar e em «Adicionar ao ecrã principal».",
    "Entra no Sementes pelo ícone, e abre lá a cópia.",
  ],
  carried: {
    title: "O teu trabalho",
    text: (name) => (name ? `${name}, guardo aqui o teu trabalho?` : "Guardo aqui o teu trabalho?"),
    yes: "Sim, guarda",
    no: "Não",
  },
  arrived: "O teu trabalho já cá está. Continua neste separador.",
  notCarried: {
    damaged: "O teu trabalho não chegou cá. Volta ao outro separador e tenta outra vez.",
    newer: "O teu trabalho é de uma versão mais recente. Recarrega esta página e tenta outra vez no outro separador.",
    full: "Não há aqui espaço para o teu trabalho. Continua no outro separador.",
  },

  teachers: {
    help: "Um só ficheiro leva tudo o que este aparelho guarda: turmas, entregas, torneios, alunos e jogos. Abrir uma cópia acrescenta, e não apaga nada.",
    opened: "Cópia aberta.",
    notRead:
      "Não foi possível ler as turmas, por isso a cópia não foi guardada. Recarregue a página e tente outra vez.",
    iframe:
      "Esta página está dentro de outro site, onde há navegadores que apagam o que ela guarda. Guarde uma cópia e abra-a noutro separador.",
    safari:
      "Este navegador apaga os dados de um site ao fim de sete dias sem visitas. Para os manter: guarde uma cópia, toque em Partilhar e em «Adicionar ao ecrã principal», e abra lá a cópia.",
  },
};
