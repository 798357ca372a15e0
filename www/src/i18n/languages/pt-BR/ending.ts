import type * as en from "../en/ending.ts";

export const ending: typeof en.ending = {
  board: "Tabuleiro",
  beaten: (name) => `Você venceu o Tux ${name}! Sua planta cresceu.`,
  tryLesson: (title) => `Valeu a tentativa! Veja a “Lição: ${title}”.`,
  remarks: {
    champion: "Você venceu o Tux Campeão! Não tem ninguém mais forte.",
    "well-played": "Você jogou muito bem!",
    drawn: "Foi por pouco! Vamos jogar de novo?",
    "good-try": "Valeu a tentativa! Vamos jogar de novo?",
    easier: "Valeu a tentativa! Quer um nível mais fácil?",
    "ended-early": "Para passar de nível, jogue até o fim.",
    handicap: "Boa partida! Para passar de nível, começamos com as mesmas sementes.",
    "other-start": "Boa partida! Para passar de nível, ganhe desde a posição de sempre.",
    borrowed: "Boa partida! Para passar de nível, faça você todas as jogadas.",
    hint: "Boa partida! Você teve uma dica. Para passar de nível, ganhe sem dicas.",
    undo: "Boa partida! Você desfez uma jogada. Para passar de nível, ganhe sem desfazer.",
    study: "Boa partida! Eu ajudei a estudar o jogo. Para passar de nível, ganhe sem ajuda.",
    help: "Boa partida! Para passar de nível, ganhe sem ajuda desde o começo.",
  },
};
