// Puts the engine's steps, outcomes and errors into words.

import { type GameState, isFailure, type Move, type Outcome, type Side, type Step } from "../../engine/index.ts";
import { errors, narration } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import type { Who } from "../../i18n/who.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import type { Match } from "./match.ts";

export function who(side: Side, lineup: Lineup, language: Language): Who {
  const words = narration[language];
  if (side === tuxSide(lineup)) return { name: "Tux", isYou: false };
  const isYou = side === ownSide(lineup);
  return { name: lineup.names?.[side] || (isYou ? words.you : words.sides[side]), isYou };
}

export function playerNames(lineup: Lineup, language: Language): Record<Side, string> {
  return { south: who("south", lineup, language).name, north: who("north", lineup, language).name };
}

/** What a move took or did not take, and why. Empty for a plain sowing. */
export function explainSteps(steps: readonly Step[], mover: Who, oasis: boolean, language: Language): string {
  const words = narration[language];
  const sentences: string[] = [];
  const harvests = steps.filter((step) => step.kind === "harvest");
  if (harvests.length > 0) {
    const seeds = harvests.reduce((total, step) => total + step.seeds, 0);
    sentences.push(oasis ? words.captured(mover, seeds) : words.harvested(mover, seeds, harvests.length));
  }
  if (steps.some((step) => step.kind === "forfeit")) sentences.push(words.forfeited);
  for (const step of steps) {
    if (step.kind === "miss") sentences.push(oasis ? words.nothingOpposite : words.missed(step.seeds));
    if (step.kind === "extra-turn") sentences.push(words.again[step.reason](mover));
  }
  return sentences.join(" ");
}

export function describeMove(
  move: Move,
  steps: readonly Step[],
  lineup: Lineup,
  oasis: boolean,
  language: Language,
): string {
  const mover = who(move.side, lineup, language);
  return `${narration[language].sowed(mover, move.house)} ${explainSteps(steps, mover, oasis, language)}`.trim();
}

/** Who won, and the score with the winner's first. */
export function describeResult({ winner, south, north }: Outcome, lineup: Lineup, language: Language): string {
  const words = narration[language];
  if (winner === "draw") return words.drew(south);
  return words.won(who(winner, lineup, language), Math.max(south, north), Math.min(south, north));
}

export function describeEnding({ reason }: Outcome, { uncounted }: GameState, language: Language): string {
  const words = narration[language];
  if (uncounted !== undefined) return `${words.endings[reason]} ${words.leftoversIgnored(uncounted)}`;
  return reason === "empty-row" ? `${words.endings[reason]} ${words.ownRows}` : words.endings[reason];
}

/** The cause of one of the engine's errors about a move or a position. */
export function describeError(error: unknown, language: Language): string {
  const words: Record<string, (data: never) => string> = errors[language];
  return (isFailure(error) && words[error.code]?.(error as never)) || errors[language].unknown();
}

/** The last thing that happened in a match, or nothing. */
export function describeNews({ news, lineup, state }: Match, language: Language): string {
  const words = narration[language];
  switch (news.kind) {
    case "begun":
      return "";
    case "undone":
      return words.undone;
    case "playing-on":
      return words.playingOn;
    case "moved":
      return describeMove(news.move, news.steps, lineup, state.oasis, language);
    case "refused":
      return describeError(news.error, language);
    case "cycle-refused":
      return news.verdict === "too-soon" ? words.cycleTooSoon : words.cycleHopeful;
  }
}

/** What a match is waiting for, or nothing. */
export function describeWait({ phase, lineup, state }: Match, language: Language): string {
  const words = narration[language];
  if (phase === "thinking") return words.thinking;
  if (phase === "asking") return state.repeated ? words.askRepeated : words.askProposed;
  if (phase !== "choosing") return "";
  const turn = words.turn(who(state.turn, lineup, language));
  return state.played === 0 ? `${turn} ${words.pickAHouse}` : turn;
}
