import type * as en from "../en/shell.ts";

export const shell: typeof en.shell = {
  noWebAssembly:
    "Este jogo precisa de WebAssembly, que aqui está desligado ou bloqueado. Tente um navegador atualizado. Para quem cuida do site: permita 'wasm-unsafe-eval' em script-src.",
  badSetting: (name, value) => `A configuração ${name}="${value}" não é válida e foi ignorada.`,
  troubles: {
    "not-kept": "Este navegador não deixa salvar: se fechar a página, você perde o jogo.",
    damaged: "Havia dados com erros. Eles ficaram salvos à parte: nada foi apagado.",
    newer: "Havia dados de uma versão mais nova. Eles ficaram salvos à parte: nada foi apagado.",
  },
  gamesDropped: "Acabou o espaço, então um jogo antigo seu foi apagado. Os mais curtos saem primeiro.",
  commentsNotKept:
    "Não há espaço para tantos comentários. As jogadas ficam salvas: baixe o registro para ficar com o resto.",
  menu: "Menu",
  whoIsPlaying: "Quem vai jogar?",
  guest: "Visitante",
  more: "Mais",
  thisGame: "Este jogo",
  otherGames: "Outros jogos",
  back: "Voltar",
  close: "Fechar",
  play: "Jogar",
  rules: "Regras",
  settings: "Configurações",
  locked: "Escolha do professor",
  undo: "Desfazer",
  redo: "Refazer",
  newGame: "Novo jogo",
  start: "Começar",
  keepPlaying: "Continuar jogando",
  replacesGame: "O seu jogo fica salvo em “Meus jogos”.",
  playAgain: "Jogar de novo",
  setPosition: "Posição criada",
  usualPosition: "Posição de sempre",
  endGame: "Encerrar o jogo",
};
