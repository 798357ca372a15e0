import type * as en from "../en/friend.ts";

export const friend: typeof en.friend = {
  opponent: "Um amigo, por link",
  unnamed: { subject: "Seu amigo", plate: "Amigo" },
  yourName: "Seu nome, para o seu amigo ver",
  send: "Enviar",
  openReply: "Abrir a resposta",
  rematch: "Revanche",
  toSend: "Agora envie para o seu amigo.",
  notYourTurn: "Não é a sua vez.",
  awaited: (name) => `${name} joga agora. Espere a resposta.`,
  copied: "Copiado. Cole em uma mensagem para o seu amigo.",
  copyByHand: (link) => `Copie isto e envie para o seu amigo: ${link}`,
  offerGoes: "A sua proposta vai junto com a sua jogada.",
  offers: {
    "agreed-cycle": (name) => `${name} propõe encerrar o jogo, cada um ficando com a sua fileira.`,
    counted: (name) => `${name} propõe parar e contar.`,
  },
  doYouAgree: "Você aceita?",
  wantsRematch: (name) => `${name} quer revanche. Para aceitar, é só jogar.`,
  verdicts: {
    old: "Esse link é antigo: o jogo já está mais adiantado. Aqui está ele.",
    own: "Esse é o link que você enviou. É para o seu amigo abrir.",
    differs: "Esse link tem jogadas diferentes das do seu jogo. Fale com o seu amigo.",
    oversteps: "Esse link também joga por você. Só abra se você jogou em outro aparelho.",
  },
  isFor: (name) => `Esse link é do jogo de ${name}.`,
  openAnyway: "Abrir",
  unsent: "Falta enviar a sua jogada.",
};
