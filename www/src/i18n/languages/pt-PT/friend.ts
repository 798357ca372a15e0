import type * as en from "../en/friend.ts";

export const friend: typeof en.friend = {
  opponent: "Um amigo, por link",
  unnamed: { subject: "O teu amigo", plate: "Amigo" },
  yourName: "O teu nome, para o teu amigo ver",
  send: "Enviar",
  openReply: "Abrir a resposta",
  rematch: "Desforra",
  toSend: "Agora envia ao teu amigo.",
  notYourTurn: "Não é a tua vez.",
  awaited: (name) => `${name} joga a seguir. Espera pela resposta.`,
  copied: "Copiado. Cola numa mensagem para o teu amigo.",
  copyByHand: (link) => `Copia isto e envia ao teu amigo: ${link}`,
  offerGoes: "A tua proposta segue com a tua jogada.",
  offers: {
    "agreed-cycle": (name) => `${name} propõe acabar o jogo, ficando cada um com a sua fila.`,
    counted: (name) => `${name} propõe parar e contar.`,
  },
  doYouAgree: "Aceitas?",
  wantsRematch: (name) => `${name} quer a desforra. Para aceitares, joga.`,
  verdicts: {
    old: "Esse link é antigo: o jogo já vai mais à frente. Aqui está ele.",
    own: "Esse é o link que enviaste. É para o teu amigo abrir.",
    differs: "Esse link tem jogadas diferentes das do teu jogo. Fala com o teu amigo.",
    oversteps: "Esse link também joga por ti. Abre-o só se jogaste noutro aparelho.",
  },
  isFor: (name) => `Esse link é do jogo de ${name}.`,
  openAnyway: "Abrir",
  unsent: "Falta enviar a tua jogada.",
};
