import type * as en from "../en/platform.ts";

export const platform: typeof en.platform = {
  lmsNotSaving: "A plataforma da escola não está salvando seu trabalho. Avise o professor.",
  lmsDamaged: "A cópia da sua última visita estava danificada, então você recomeça. Sua pontuação continua valendo.",
  lmsNewer:
    "Sua última visita foi salva por uma versão mais nova. Ela fica como está, e o jogo de hoje não será salvo.",
};
