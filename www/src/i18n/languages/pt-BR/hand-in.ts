import type * as en from "../en/hand-in.ts";

export const handIn: typeof en.handIn = {
  handIn: "Entregar",
  who: "Quem é você?",
  qrCode: "Código QR com os seus resultados",
  showIt: "Mostre este código ao professor, ou envie o link.",
  showEach: (count) => `Mostre os ${count} códigos ao professor, ou envie o link.`,
  sendIt: "Envie isto ao professor.",
  part: (number, count) => `Código ${number} de ${count}`,
  nextPart: "Próximo código",
  send: "Enviar",
  copy: "Copiar",
  copied: "Copiado! Cole em uma mensagem para o professor.",
  everyone: "Todos deste aparelho",
  onlyMe: "Só eu",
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
    notHere: "Aqui não dá para abrir entregas.",
  },
};
