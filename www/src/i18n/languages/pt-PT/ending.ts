import type * as en from "../en/ending.ts";

export const ending: typeof en.ending = {
  board: "Tabuleiro",
  beaten: (name) => `Venceste o Tux ${name}! A tua planta cresceu.`,
  tryLesson: (title) => `Não desanimes! Experimenta a «Lição: ${title}».`,
  remarks: {
    champion: "Venceste o Tux Campeão! Não há ninguém mais forte.",
    "well-played": "Jogaste muito bem!",
    drawn: "Foi por pouco! Jogamos outra vez?",
    "good-try": "Não desanimes! Jogamos outra vez?",
    easier: "Não desanimes! Queres um nível mais fácil?",
    "ended-early": "Para passares de nível, joga até ao fim.",
    handicap: "Bem jogado! Para passares de nível, começamos com as mesmas sementes.",
    "other-start": "Bem jogado! Para passares de nível, ganha desde a posição habitual.",
    borrowed: "Bem jogado! Para passares de nível, faz tu todas as jogadas.",
    hint: "Bem jogado! Tiveste uma dica. Para passares de nível, ganha sem dicas.",
    undo: "Bem jogado! Desfizeste uma jogada. Para passares de nível, ganha sem desfazer.",
    study: "Bem jogado! Ajudei-te a estudar o jogo. Para passares de nível, ganha sem ajuda.",
    help: "Bem jogado! Para passares de nível, ganha sem ajuda desde o início.",
  },
};
