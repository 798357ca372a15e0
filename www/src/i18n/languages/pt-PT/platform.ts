import type * as en from "../en/platform.ts";

export const platform: typeof en.platform = {
  lms: {
    offline: "Não há internet. Deixa esta página aberta: o teu trabalho segue quando ela voltar.",
    waiting:
      "Não há internet. O teu trabalho fica neste aparelho. Se saíres agora, volta a abrir isto aqui para ele seguir.",
    arrived: "O teu trabalho já chegou à plataforma da escola.",
    refused: "A plataforma da escola não está a guardar o teu trabalho. Avisa o professor.",
    noCredit: "Estás a pré-visualizar ou a rever. Podes jogar, mas não conta para a nota.",
    damaged: "A cópia da tua última visita estava danificada, por isso recomeças. A tua pontuação mantém-se.",
    newer:
      "A tua última visita foi guardada por uma versão mais recente. Fica como está, e o jogo de hoje não será guardado.",
  },
  report: {
    done: (tries) => (tries > 0 ? `Feito à ${tries}.ª tentativa` : "Feito"),
    notDone: (tries) => `Por fazer. Tentativas: ${tries}`,
    untried: "Não tentou",
  },
};
