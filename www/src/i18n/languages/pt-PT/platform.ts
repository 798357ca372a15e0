import type * as en from "../en/platform.ts";

export const platform: typeof en.platform = {
  lmsNotSaving: "A plataforma da escola não está a guardar o teu trabalho. Avisa o professor.",
  lmsDamaged: "A cópia da tua última visita estava estragada, por isso recomeças. A tua pontuação mantém-se.",
  lmsNewer:
    "A tua última visita foi guardada por uma versão mais recente. Fica como está, e o jogo de hoje não será guardado.",
};
