import type { Differences } from "../../regions.ts";
import { plural } from "./grammar.ts";

export const tournament: Differences<"tournament"> = {
  untitled: "Nosso torneio",
  keptHere: "Os torneios ficam só neste navegador. Salve um arquivo para ter uma cópia ou continuar em outro lugar.",
  notHere: "Esse torneio não está neste aparelho. Se você salvou um arquivo dele, abra o arquivo.",
  openFile: "Abrir um arquivo",
  save: "Salvar arquivo",
  refusals: {
    notTournament: "Este arquivo não é um torneio do Sementes.",
    newer: "Este torneio foi salvo por uma versão mais nova do Sementes. Abra o arquivo nessa versão.",
    damaged: "O arquivo deste torneio está danificado ou incompleto. Nada foi alterado.",
  },
  tooLarge: (megabytes) => `O arquivo é grande demais: um torneio ocupa no máximo ${megabytes} MB.`,
  full: "Este aparelho não tem espaço para outro torneio. Salve um antigo em um arquivo e depois apague.",

  needs: (fewest, most) => `O torneio precisa ter de ${fewest} a ${most} jogadores.`,
  tooMany: (count, most) => `Seriam ${count} jogadores, e o limite é ${most}.`,
  chooseGame: "Que jogo vocês estão jogando?",
  systemHelp: { swiss: "Poucas rodadas, sempre contra quem tem pontuação parecida. Ninguém é eliminado." },
  takesRounds: (count) => `Serão ${count} rodadas.`,
  roundCount: "Número de rodadas",
  minutes: "Minutos por rodada",

  views: { rounds: "Rodadas", diplomas: "Certificados" },
  confirmDelete: (title) => `Quer apagar “${title}” deste aparelho, com todos os resultados do torneio?`,

  round: (number) => `Rodada ${number}`,
  roundOf: (number, count) => `Rodada ${number} de ${count}`,
  earlierRound: "Rodada anterior",
  laterRound: "Próxima rodada",
  tapTheWinner: "Quem está à esquerda começa. Toque em quem ganhou; para desfazer, toque de novo.",
  correcting: "Esta rodada já passou. Uma correção muda a classificação, mas não os confrontos já montados.",
  countSeeds: "Anotar também as sementes",
  seedsDisagree: "As sementes indicam outro resultado. Vale o que você marcou.",
  waiting: "Aguardando",
  tooManySeeds: (most) => `Isso passa das ${most} sementes deste jogo. Confira os dois números.`,
  closeEarly: "Encerrar o torneio aqui",
  done: {
    paired: (round) => `A rodada ${round} foi montada.`,
    cancelled: (round) => `A rodada ${round} foi cancelada.`,
    boardsAdded: "Já estão na rodada.",
    renamed: (name) => `O nome agora é ${name}.`,
    clockReset: "O relógio foi reiniciado.",
    closed: "O torneio foi encerrado.",
    deleted: (title) => `O torneio “${title}” foi apagado.`,
  },
  goneButPaired: (names) => `Ausente, mas com jogo marcado: ${names}. Dê a vitória ao adversário ou marque “Sem jogo”.`,
  canStillPlay: (pairs) => `Ainda podem jogar nesta rodada: ${pairs}`,
  addBoards: "Incluir na rodada",
  pairRound: (number) => `Montar a rodada ${number}`,
  takeBack: "Cancelar esta rodada",
  playOnScreen: "Sem tabuleiro? Jogar na tela",
  resultsMissing: (count, round) =>
    `${plural(count, { one: "Falta # resultado", other: "Faltam # resultados" })} na rodada ${round}.`,
  obstacles: {
    waiting: "Alguém que faltou ainda tem jogos para fazer. Marque quando voltar, ou encerre o torneio.",
    tooFew: "Não pode haver outra rodada: há menos de dois jogadores presentes.",
    allPlayed: "Todas as rodadas foram jogadas. Para jogar mais, abra “Opções”.",
    allMet: "Não pode haver outra rodada: todos os presentes já se enfrentaram.",
    onlyRematches: "Não pode haver outra rodada sem repetir adversários.",
  },
  clock: { pause: "Pausar o relógio", reset: "Reiniciar o relógio" },

  findYourBoard: "Procure seu nome e sua mesa.",
  laterPage: "Próxima página",
  turnPages: "Passar as páginas automaticamente",
  fullScreen: "Tela cheia",

  standingsIn: (round) => `Classificação na rodada ${round}`,
  scoring: {
    swiss: "Vitória e folga valem 1 ponto; empate vale meio.",
    "round-robin": "Vitória vale 1 ponto e empate vale meio. Folga não dá pontos.",
  },
  tieBreaksInOrder: "Critérios de desempate, em ordem:",
  tieBreaks: {
    wins: { rule: "os jogos disputados e vencidos." },
    seeds: { short: "SS", name: "Saldo de sementes", rule: "as sementes do jogador menos as dos adversários." },
  },
  seedsMissing: (count) =>
    `O saldo de sementes não conta, porque faltam as sementes de ${plural(count, { one: "# jogo", other: "# jogos" })}.`,
  unplayedRounds:
    "Folgas, faltas e jogos não realizados contam como no artigo 16 do regulamento de desempate da FIDE. Com os mesmos pontos, quem não jogou fica atrás.",

  awayHelp: "Desmarque quem faltar ou desistir: os pontos ficam, e dá para voltar. Toque em um nome para corrigir.",
  nameTaken: (name) => `Já existe alguém com o nome ${name}. Adicione um sobrenome ou uma inicial.`,
  arrivalHelp: {
    swiss: "Entra sem pontos, na próxima rodada ou contra quem está sem par agora.",
    "round-robin": "Também joga contra todos, então o torneio fica com mais rodadas.",
  },
  add: "Adicionar",

  diploma: {
    tooSoon: "O torneio ainda não acabou, então os lugares podem mudar.",
    forWhom: "Certificados para",
    recipients: { everyone: "Todos que jogaram" },
    heading: "Certificado",
    awardedTo: "concedido a",
    forPlace: (place) => `pelo ${place}º lugar`,
    forPlaying: "pela participação",
    points: (figure, points) => `${figure} ${points < 2 ? "ponto" : "pontos"}`,
  },
};
