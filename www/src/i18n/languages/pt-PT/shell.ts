import type * as en from "../en/shell.ts";

export const shell: typeof en.shell = {
  noWebAssembly:
    "Este jogo precisa de WebAssembly, que aqui está desligado ou bloqueado. Experimenta um navegador atualizado. Para quem gere o site: permita 'wasm-unsafe-eval' em script-src.",
  badSetting: (name, value) => `A definição ${name}="${value}" não é válida e foi ignorada.`,
  troubles: {
    "not-kept": "Este navegador não deixa guardar: se fechares a página, perdes o jogo.",
    damaged: "Havia dados com erros. Ficaram guardados à parte: nada foi apagado.",
    newer: "Havia dados de uma versão mais recente. Ficaram guardados à parte: nada foi apagado.",
  },
  gamesDropped: "Já não há espaço, por isso foi apagado um jogo teu antigo. Os mais curtos saem primeiro.",
  commentsNotKept:
    "Não há espaço para tantos comentários. As jogadas ficam guardadas: descarrega o registo para ficares com o resto.",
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
  settings: "Definições",
  locked: "Escolha do professor",
  undo: "Desfazer",
  redo: "Refazer",
  newGame: "Novo jogo",
  start: "Começar",
  keepPlaying: "Continuar a jogar",
  replacesGame: "O teu jogo fica guardado em «Os meus jogos».",
  playAgain: "Jogar outra vez",
  setPosition: "Posição criada",
  usualPosition: "Posição habitual",
  endGame: "Acabar o jogo",
};
