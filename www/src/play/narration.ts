// Puts the engine's steps, outcomes and errors into words.

import { type GameState, isFailure, type Move, type Outcome, type Side, type Step } from "../engine/index.ts";
import { errors, friend, names, narration } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import type { Who } from "../i18n/who.ts";
import type { Lineup } from "../settings/lineup.ts";
import { isByLink, otherSide, ownSide, tuxSide } from "../settings/lineup.ts";
import { LEVELS } from "../settings/table.ts";

export function who(side: Side, lineup: Lineup, language: Language): Who {
  const words = narration[language];
  if (side === tuxSide(lineup)) return { name: "Tux", isYou: false };
  const isYou = side === ownSide(lineup);
  const unnamed = isYou ? words.you : isByLink(lineup) ? friend[language].unnamed.subject : words.sides[side];
  return { name: lineup.names?.[side] || unnamed, isYou };
}

export function playerNames(lineup: Lineup, language: Language): Record<Side, string> {
  const { subject, plate } = friend[language].unnamed;
  const name = (side: Side): string => {
    const { name } = who(side, lineup, language);
    return name === subject ? plate : name;
  };
  return { south: name("south"), north: name("north") };
}

export const seedsTaken = (steps: readonly Step[]): number =>
  steps.reduce((total, step) => total + (step.kind === "harvest" ? step.seeds : 0), 0);

/** What a move took or did not take, and why. Empty for a plain sowing. */
export function explainSteps(steps: readonly Step[], mover: Who, oasis: boolean, language: Language): string {
  const words = narration[language];
  const sentences: string[] = [];
  const seeds = seedsTaken(steps);
  const houses = steps.filter((step) => step.kind === "harvest").length;
  if (seeds > 0) sentences.push(oasis ? words.captured(mover, seeds) : words.harvested(mover, seeds, houses));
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
  return `${narration[language].sowed(mover, [move.house])} ${explainSteps(steps, mover, oasis, language)}`.trim();
}

/** Who won, and the score with the winner's first. After a resignation the winner may have fewer seeds. */
export function describeResult({ winner, reason, south, north }: Outcome, lineup: Lineup, language: Language): string {
  const words = narration[language];
  if (winner === "draw") return words.drew(south);
  const victor = who(winner, lineup, language);
  if (reason === "resigned") return words.resigned(who(otherSide(winner), lineup, language), victor);
  return words.won(victor, Math.max(south, north), Math.min(south, north));
}

export function describeEnding({ reason }: Outcome, { uncounted }: GameState, language: Language): string {
  const words = narration[language];
  const cause = words.endings[reason];
  if (reason === "resigned") return cause;
  if (uncounted !== undefined) return `${cause} ${words.leftoversIgnored(uncounted)}`;
  return reason === "empty-row" || reason === "counted" ? `${cause} ${words.ownRows}` : cause;
}

/** The cause of one of the engine's errors about a move or a position. */
/** `shown` replaces values of the error that the screen shows otherwise. */
export function describeError(error: unknown, language: Language, shown = {}): string {
  const words: Record<string, (data: never) => string> = errors[language];
  return (isFailure(error) && words[error.code]?.({ ...error, ...shown } as never)) || errors[language].unknown();
}

export function levelName(level: number, language: Language): string {
  return level === LEVELS.length ? names[language].master : names[language].level(level);
}
