import type * as en from "../en/shell.ts";

export const shell: typeof en.shell = {
  loading: "A carregar o jogo…",
  noWebAssembly:
    "Este jogo precisa de WebAssembly, que aqui está desligado ou bloqueado. Experimenta um navegador atualizado. Para quem gere o site: permita 'wasm-unsafe-eval' em script-src.",
  badSetting: (name, value) => `A definição ${name}="${value}" não é válida e foi ignorada.`,
  menu: "Menu",
  more: "Mais",
  back: "Voltar",
  close: "Fechar",
  play: "Jogar",
  rules: "Regras",
  settings: "Definições",
  on: "Ligado",
  off: "Desligado",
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
