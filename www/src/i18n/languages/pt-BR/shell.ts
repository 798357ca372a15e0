import type * as en from "../en/shell.ts";

export const shell: typeof en.shell = {
  loading: "Carregando o jogo…",
  noWebAssembly:
    "Este jogo precisa de WebAssembly, que aqui está desligado ou bloqueado. Tente um navegador atualizado. Para quem cuida do site: permita 'wasm-unsafe-eval' em script-src.",
  badSetting: (name, value) => `A configuração ${name}="${value}" não é válida e foi ignorada.`,
  menu: "Menu",
  more: "Mais",
  back: "Voltar",
  close: "Fechar",
  play: "Jogar",
  rules: "Regras",
  settings: "Configurações",
  on: "Ligado",
  off: "Desligado",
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
