import type * as en from "../en/friend.ts";

export const friend: typeof en.friend = {
  opponent: "Um amigo, por link",
  unnamed: { subject: "Seu amigo", plate: "Amigo" },
  yourName: "Seu nome, para saberem quem é",
  nameless: "Quer que seu amigo veja o seu nome?",
  giveName: "Dizer meu nome",
  send: "Enviar",
  openReply: "Abrir a resposta",
  rematch: "Revanche",
  toSend: "Agora toque em “Enviar”.",
  notYourTurn: "Não é a sua vez.",
  awaited: (name) => `${name} joga agora. Espere a resposta.`,
  copied: "Copiado! Cole em uma mensagem e envie.",
  copyByHand: (link) => `Copie isto e envie: ${link}`,
  offerGoes: "A sua proposta vai junto com a sua jogada.",
  offers: {
    "agreed-cycle": (name) => `${name} propõe encerrar o jogo: cada um fica com a sua fileira.`,
    counted: (name) => `${name} propõe parar e contar.`,
  },
  doYouAgree: "Você aceita?",
  wantsRematch: (name) => `${name} quer revanche. Para aceitar, é só jogar.`,
  replies: {
    old: "Esse link é antigo. Aqui está o jogo como ficou depois.",
    own: "Esse é o link que você enviou. É para quem joga com você.",
    differs: "Esse link tem jogadas diferentes das do seu jogo. Fale com quem enviou.",
    oversteps: "Esse link traz jogadas feitas na sua vez. Só abra se você jogou em outro aparelho.",
  },
  isFor: (name) => `Esse link é do jogo de ${name}.`,
  openAnyway: "Abrir",
  unsent: "Falta enviar a sua jogada.",
};
