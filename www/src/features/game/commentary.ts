// What is said of a game under way, and the pits that it names.

import type { Mark } from "../../board/marks.ts";
import { isStore, type Numbering, pitOf, shownNumber } from "../../board/pits.ts";
import { type Effect, type Step, seedsTaken } from "../../engine/index.ts";
import { friend, game, narration } from "../../generated/words.ts";
import { describeError } from "../../i18n/describe-error.ts";
import type { Language } from "../../i18n/index.ts";
import type { Match } from "../../play/match.ts";
import { describeEffect, who } from "../../play/narration.ts";
import type { News, Sown } from "../../play/news.ts";
import { otherSide, ownSide } from "../../settings/lineup.ts";
import type { Host } from "../screen.ts";

type Moved = Extract<News, { kind: "moved" }>;

/** What a move did is told only once it has been seen, and why it took nothing only once a game. */
function stepsToTell({ phase }: Match, { steps, isFirstMiss }: Moved): readonly Step[] {
  return phase === "sowing" ? [] : steps.filter(({ kind }) => kind !== "miss" || isFirstMiss);
}

/** A pupil watched their own extra turns, but may not have followed the other player's. */
function movesToTell({ lineup }: Match, news: Moved): readonly Sown[] {
  const { side } = news.move;
  const isOthers = side !== (ownSide(lineup) ?? side);
  return [...news.earlier.filter(({ move }) => isOthers && move.side === side), news];
}

function describeMoves(match: Match, news: Moved, language: Language, numbers?: Numbering): string {
  const { lineup, state } = match;
  const words = narration[language];
  const mover = who(news.move.side, lineup, language);
  const moves = movesToTell(match, news);
  const took = (sown: readonly Sown[]): string => {
    const seeds = seedsTaken(sown.flatMap(({ steps }) => steps));
    return sown[0] && seeds > 0 ? words.took(who(sown[0].move.side, lineup, language), seeds, state.oasis) : "";
  };
  // The pupil's harvest stays through the answer, which then has to be brief.
  const kept = took(news.earlier.filter(({ move }) => move.side !== news.move.side));
  const steps = stepsToTell(match, news);
  const brief = (kept || moves.length > 1) && took([...moves.slice(0, -1), { ...news, steps }]);
  const houses = moves.map(({ move }) => shownNumber(pitOf(move.side, move.house), numbers));
  const isTold = ({ kind }: Effect) => news.isFirstMiss || (kind !== "missed" && kind !== "nothing-opposite");
  const effects = match.phase === "sowing" ? [] : news.effects.filter(isTold);
  const outcome = brief || effects.map((effect) => describeEffect(effect, mover, language)).join(" ");
  return [kept, words.sowed(mover, houses), outcome].filter(Boolean).join(" ");
}

/** The last thing that happened in a match, or nothing. */
export function describeNews({ match, language, settings: { numbers } }: Host<"match">): string {
  const { news, state } = match;
  const words = game[language];
  switch (news.kind) {
    case "begun":
      return "";
    case "undone":
      return words.undone;
    case "playing-on":
      return words.playingOn;
    case "not-your-turn":
      return friend[language].notYourTurn;
    case "moved":
      return describeMoves(match, news, language, numbers);
    case "refused":
      return describeError(news.error, language, { house: shownNumber(pitOf(state.turn, news.house), numbers) });
    case "not-yours":
      return isStore(news.pit) ? words.notAHouse : words.notYours;
    case "cycle-refused":
      return words.cycleRefused[news.verdict];
  }
}

/** The pits that `describeNews` speaks of. */
export function namedPits(match: Match): Mark[] {
  const { news, state } = match;
  if (news.kind === "refused") return [{ pit: pitOf(state.turn, news.house), kind: "wrong" }];
  if (news.kind === "not-yours") return [{ pit: news.pit, kind: "wrong" }];
  if (news.kind !== "moved") return [];
  const sown = movesToTell(match, news).map(({ move }) => pitOf(move.side, move.house));
  const explained = stepsToTell(match, news).flatMap((step) =>
    step.kind === "harvest" || step.kind === "miss" || step.kind === "forfeit" ? [step.pit] : [],
  );
  return [...new Set([...sown, ...explained])].map((pit) => ({ pit, kind: "named" }));
}

function describeQuestion({ question, offer, lineup, state }: Match, language: Language): string {
  const words = game[language];
  if (question === offer) {
    const { name } = who(otherSide(lineup.seat ?? "south"), lineup, language);
    return `${friend[language].offers[question](name)} ${friend[language].doYouAgree}`;
  }
  if (question === "agreed-cycle") return state.repeated ? words.askRepeated : words.askProposed;
  if (question === "counted") return words.askCount(state.rest?.kind === "own-rows");
  return words.askResign(who(question === "south-resigned" ? "south" : "north", lineup, language));
}

/** What a match is waiting for, or nothing. */
export function describeWait({ match, language }: Host<"match">): string {
  const { phase, lineup, state } = match;
  const words = game[language];
  if (phase === "thinking") return narration[language].thinking;
  if (phase === "asking") return describeQuestion(match, language);
  const mover = who(state.turn, lineup, language);
  if (phase === "waiting") return match.friend?.isSent ? friend[language].awaited(mover.name) : friend[language].toSend;
  if (phase !== "choosing") return "";
  const turn = narration[language].turn(mover);
  if (match.friend?.isOffered) return `${turn} ${friend[language].offerGoes}`;
  return state.played === 0 ? `${turn} ${words.pickAHouse}` : turn;
}
