import type { Differences } from "../../regions.ts";
import { plural } from "./grammar.ts";

const outcomes = {
  first: "acertou de primeira",
  after: "acertou após tentativas",
  unknown: "feito, sem registro de tentativas",
  undone: "não fez",
};

export const classPage: Differences<"classPage"> = {
  selfReported:
    "Os resultados são informados pelos próprios alunos e não são verificados: servem para ensinar, não para dar nota. Eles ficam só neste navegador, neste aparelho, então salve uma cópia de segurança.",
  myClass: "Minha turma",
  setTask: "Passar tarefa",

  pointCamera: "Aponte a câmera para o código de cada aluno. Ela fica ligada.",
  doneScanning: "Pronto",
  tryAgain: "Tentar de novo",
  cameraFaults: {
    refused:
      "O acesso à câmera foi negado. Permita nas configurações deste site, ao lado do endereço, e tente de novo.",
    missing: "Nenhuma câmera responde. Feche os outros aplicativos que estejam usando a câmera e tente de novo.",
    insecure: "Os navegadores só liberam a câmera para sites cujo endereço começa com https.",
    notLoaded: "O leitor de códigos não carregou. Confira a conexão e tente de novo.",
  },
  withoutCamera: "Sem câmera, os alunos tocam em “Enviar”, e você cola as mensagens na página da turma.",

  pasteHint: "Links ou conversa",
  add: "Adicionar",
  repeated: (who) => `Já estava aqui: ${who}`,
  asking: (who) => `Entrega de ${who}. Quem está abrindo?`,
  amTeacher: "Sou professor(a): adicionar à turma",
  notTeacher: "Este trabalho é seu?",
  restore: "Continuar jogando aqui",
  noneFound: "Não há nenhuma entrega neste texto.",
  noneTaken: "Ninguém foi adicionado.",
  addAnyway: "Adicionar também",
  chatTooLong: (most) => `Este texto tem mais de ${most.toLocaleString("pt-BR")} caracteres. Cole por partes.`,
  takenCount: (count) => plural(count, { one: "Entrega recebida.", other: "Entregas de # alunos recebidas." }),
  toCheck: "Falta conferir",
  moreParts: (who, parts) => `${who}: esta entrega tem ${parts} códigos. Peça o próximo.`,
  noClassesHere: "Este navegador não tem turmas. Se as suas estão em outro, leia os códigos na página da turma de lá.",
  notKept: "Nada foi adicionado: o navegador não deixou salvar. Libere espaço ou saia da navegação anônima.",
  full: (most) =>
    `Nada foi adicionado: cabem até ${most.classes} turmas e ${most.handIns.toLocaleString("pt-BR")} entregas em um aparelho. Apague antes uma turma antiga.`,
  unread: {
    damaged: (whose) => `${whose}: entrega danificada ou cortada. Peça de novo.`,
    newer: (whose) => `${whose}: entrega de uma versão mais nova do Sementes. Abra no site de onde ela veio.`,
  },

  steps: [
    "Toque em “Passar tarefa” e mostre o código QR para a turma.",
    "Cada aluno toca no próprio nome, faz a tarefa e toca em “Entregar”.",
    "Toque em “Ler entregas” e passe pelos tablets, ou cole o que eles enviaram.",
  ],
  missing: "Falta entregar:",
  outcomes,
  afterKey: "acertou após tentativas (quantas)",
  mark({ outcome, tries }) {
    if (outcome === "after") return `acertou na ${tries}ª tentativa`;
    return outcome === "undone" && tries > 0 ? "tentou, sem acertar" : outcomes[outcome];
  },
  hardest: "O que foi mais difícil",
  noneHard: "Não há registro de respostas erradas.",
  missedBy: (missed, tried) => `${missed} de ${tried} ${missed === 1 ? "errou" : "erraram"} na primeira tentativa.`,

  questionsHelp: "Só pelo nome não dá para saber. Até você responder, não conta para ninguém.",
  questionsElsewhere: "Há entregas para conferir em:",
  whoIs: (name) => `Quem é “${name}”?`,
  addOne: "Adicionar como novo aluno",
  addAll: (count, name) => `Adicionar ${count} novos alunos a “${name}”`,
  allFrom: (name, count) => `São todas de “${name}” (resolve ${count})`,
  unknownClass:
    "A turma não está neste aparelho. Se você a criou em outro, abra aqui a cópia de segurança daquele aparelho.",
  adoptClass: "Começar essa turma aqui",

  gamesWon: "Vitórias",
  sendAgain: "Enviar esta tarefa de novo",
  link: "Link",
  copyLink: "Copiar o link",
  copyWithNames: "Copiar link com os nomes",
  copied: "Copiado. Não leva nomes.",
  copiedWithNames: "Copiado. Leva os primeiros nomes dos alunos, então envie só para a turma.",
  copyByHand: "Copie o link abaixo.",
  listTooLongForQr: "A lista é longa demais para um código QR. Envie o link com os nomes.",

  sendListHelp:
    "O código QR de cada tarefa já leva a lista. Você também pode passá-la para os tablets uma vez só, antes da aula.",
  addPupils: "Adicionar alunos",
  addNames: "Adicionar à turma",
  alreadyListed: (count) => plural(count, { one: "# já está na turma.", other: "# já estão na turma." }),
  joined: "entrou por um tablet",

  notHandedIn: "não entregou",

  answered: (count) => `${count} entregas conferidas.`,
  renamed: (name) => `“${name}” mudou de nome.`,
  merged: (one, other) => `${one} e ${other} agora são o mesmo aluno.`,
  separated: (name) => `Falta conferir “${name}”.`,
  deleted: (name) => `Você apagou: ${name}.`,

  confirmDelete: (name) => `Quer apagar “${name}” deste aparelho, com todos os resultados da turma?`,
  neverBackedUp: "Você ainda não salvou nenhuma cópia de segurança.",
};
