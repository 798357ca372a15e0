import type * as en from "../en/hand-in.ts";

export const handIn: typeof en.handIn = {
  handIn: "Entregar",
  who: "Quem és tu?",
  qrCode: "Código QR com os teus resultados",
  showIt: "Mostra este código ao professor, ou envia a ligação.",
  showEach: (count) => `Mostra os ${count} códigos ao professor, ou envia a ligação.`,
  sendIt: "Envia isto ao professor.",
  part: (number, count) => `Código ${number} de ${count}`,
  nextPart: "Código seguinte",
  send: "Enviar",
  copy: "Copiar",
  copied: "Copiado! Cola numa mensagem para o professor.",
  everyone: "Todos deste aparelho",
  onlyMe: "Só eu",
  askToRestore: (name) => ({
    title: name,
    text: `És ${name}? Posso trazer o teu progresso para aqui. Não apago nada.`,
    yes: "Sim, trazer",
    no: "Não",
  }),
  askIfSame: (name) => ({
    title: name,
    text: `Neste aparelho já joga alguém com o nome ${name}. És tu?`,
    yes: "Sim, sou eu",
    no: "Não, é outra pessoa",
  }),
  takeAlong: "Enviar os meus resultados",
  listRefusals: {
    damaged: "A lista da turma veio cortada. Pede outra vez o código ao professor.",
    newer: "A lista da turma é de uma versão mais recente do Sementes.",
  },
  refusals: {
    damaged: "Esta entrega está danificada ou incompleta. Copia-a toda outra vez.",
    newer: "Esta entrega é de uma versão mais recente do Sementes.",
    notHere: "Aqui não dá para abrir entregas.",
  },
};
