import type * as en from "../en/friend.ts";

export const friend: typeof en.friend = {
  opponent: "Amigo à distância",
  unnamed: { subject: "O teu amigo", plate: "Amigo" },
  yourName: "O teu nome, para saberem quem és",
  nameless: "Queres que o teu amigo veja o teu nome?",
  giveName: "Dar o meu nome",
  send: "Enviar",
  openReply: "Abrir a resposta",
  rematch: "Desforra",
  toSend: "Agora toca em «Enviar».",
  notYourTurn: "Não é a tua vez.",
  awaited: (name) => `${name} joga a seguir. Espera pela resposta.`,
  copied: "Copiado! Cola numa mensagem e envia.",
  copyByHand: (link) => `Copia isto e envia: ${link}`,
  offerGoes: "A tua proposta segue com a tua jogada.",
  offers: {
    "agreed-cycle": (name) => `${name} propõe acabar o jogo: cada um fica com a sua fila.`,
    counted: (name) => `${name} propõe parar e contar.`,
  },
  doYouAgree: "Aceitas?",
  wantsRematch: (name) => `${name} quer a desforra. Para aceitares, basta jogar.`,
  replies: {
    old: "Essa ligação é antiga. Aqui está o jogo como ficou depois.",
    own: "Essa é a ligação que enviaste. É para quem joga contigo.",
    differs: "Essa ligação tem jogadas diferentes das do teu jogo. Fala com quem a enviou.",
    oversteps: "Essa ligação traz jogadas feitas na tua vez. Abre-a só se jogaste noutro aparelho.",
  },
  isFor: (name) => `Essa ligação é do jogo de ${name}.`,
  openAnyway: "Abrir",
  unsent: "Falta enviar a tua jogada.",
};
