import type * as en from "../en/platform.ts";

export const platform: typeof en.platform = {
  lms: {
    offline: "A internet caiu. Deixe esta página aberta: seu trabalho será enviado quando ela voltar.",
    waiting:
      "A internet caiu. Seu trabalho fica neste aparelho. Se você sair agora, abra isto aqui de novo para enviar.",
    arrived: "Seu trabalho já chegou à plataforma da escola.",
    refused: "A plataforma da escola não está salvando seu trabalho. Avise o professor.",
    noCredit: "Você está só vendo uma prévia ou revendo. Você pode jogar, mas não vale nota.",
    damaged: "A cópia da sua última visita estava danificada, então você recomeça. Sua pontuação continua valendo.",
    newer: "Sua última visita foi salva por uma versão mais nova. Ela fica como está, e o jogo de hoje não será salvo.",
  },
  report: {
    done: (tries) => (tries > 0 ? `Feito na ${tries}ª tentativa` : "Feito"),
    notDone: (tries) => `Não concluído. Tentativas: ${tries}`,
    untried: "Não tentou",
  },
};
