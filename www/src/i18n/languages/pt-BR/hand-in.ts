import type { Differences } from "../../regions.ts";

export const handIn: Differences<"handIn"> = {
  who: "Quem é você?",
  qrCode: "Código QR com os seus resultados",
  showIt: "Mostre este código ao professor, ou envie o link.",
  showEach: (count) => `Mostre os ${count} códigos ao professor, ou envie o link.`,
  sendIt: "Envie isto ao professor.",
  nextPart: "Próximo código",
  copied: "Copiado! Cole em uma mensagem para o professor.",
  askToRestore: (name) => ({
    title: name,
    text: `Você é ${name}? Posso trazer o seu progresso para cá. Não apago nada.`,
    yes: "Sim, trazer",
    no: "Não",
  }),
  askIfSame: (name) => ({
    title: name,
    text: `Neste aparelho já joga alguém com o nome ${name}. É você?`,
    yes: "Sim, sou eu",
    no: "Não, é outra pessoa",
  }),
  takeAlong: "Enviar meus resultados",
  listRefusals: {
    damaged: "A lista da turma veio cortada. Peça o código de novo ao professor.",
    newer: "A lista da turma é de uma versão mais nova do Sementes.",
  },
  refusals: {
    damaged: "Esta entrega está danificada ou incompleta. Copie tudo de novo.",
    newer: "Esta entrega é de uma versão mais nova do Sementes.",
  },
};
