import type { Differences } from "../../regions.ts";

export const houseRules: Differences<"houseRules"> = {
  title: "Como vocês jogam?",
  intro: "Escolha o tabuleiro que joga do jeito de vocês.",
  later: "Próxima pergunta",
  again: "Ver as jogadas de novo",
  questions: {
    capture: "Minha última semente cai em uma casa minha vazia. O que eu pego?",
    rest: "O jogo acabou e ainda há sementes nas casas. De quem elas são?",
    slam: "Uma jogada colheria tudo o que o outro jogador tem. O que acontece?",
    singles: "Posso jogar uma casa com uma semente só?",
    empty: "Posso jogar as minhas últimas sementes, se o outro não puder me devolver nenhuma?",
  },
  answers: {
    "capture-opposite": "As da casa em frente. A minha fica lá.",
    "capture-both": "As da casa em frente e a minha também.",
    "capture-always": "As da frente e a minha, mesmo sem nenhuma em frente.",
    "capture-none": "Nada. A gente nunca captura.",
    "end-reach": "Não, enquanto o outro conseguir chegar à minha fileira.",
    "end-row": "Sim, assim que uma fileira fica vazia.",
    "rest-nobody": "De ninguém. Elas não contam.",
    "rest-owner": "Cada um fica com as da sua fileira.",
    "slam-spared": "Posso jogar, mas não colho nada.",
    "slam-taken": "Colho tudo e jogo de novo, para dar sementes a ele.",
    "slam-forbidden": "Preciso fazer outra jogada, se houver.",
    "singles-wait": "Só se eu não puder jogar uma casa mais cheia.",
    "empty-forbidden": "Não. Se não houver outra jogada, cada um fica com a sua fileira.",
  },
  took: (seeds) => `Pego ${seeds}.`,
  over: (yours, theirs) => `O jogo termina em ${yours} a ${theirs}.`,
  isSaoPaulo: "Pelo que entendemos, estas são as regras das escolas de São Paulo.",
  saoPauloDetail: "Pelo que entendemos: Awelé com mais uma regra, e casas de 1 a 12.",
};
