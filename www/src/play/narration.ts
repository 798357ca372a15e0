// Puts the engine's steps, outcomes and errors into words.

import type { Effect, GameState, Outcome, Side } from "../engine/index.ts";
import { friend, names, narration } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import type { Who } from "../i18n/who.ts";
import { isByLink, type Lineup, otherSide, ownSide, roleOf } from "../settings/lineup.ts";

export function who(side: Side, lineup: Lineup, language: Language): Who {
  const words = narration[language];
  const role = roleOf(lineup, side);
  if (role !== "here" && role !== "friend") return { name: names[language].opponents[role], isYou: false };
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

export function describeEffect(effect: Effect, mover: Who, language: Language): string {
  const words = narration[language];
  switch (effect.kind) {
    case "harvested":
      return words.harvested(mover, effect.seeds, effect.houses);
    case "captured":
      return words.captured(mover, effect.seeds);
    case "forfeited":
      return words.forfeited;
    case "missed":
      return words.missed(effect.seeds);
    case "nothing-opposite":
      return words.nothingOpposite;
    case "again":
      return words.again[effect.reason](mover);
  }
}

/** The last move, what it took or did not take, and why. `number` is what its house is called, if not 1 to 6. */
export function describeMove(
  { lastMove, effects }: GameState,
  lineup: Lineup,
  language: Language,
  number?: number,
): string {
  if (!lastMove) return "";
  const mover = who(lastMove.side, lineup, language);
  const sowed = narration[language].sowed(mover, [number ?? lastMove.house]);
  return [sowed, ...effects.map((effect) => describeEffect(effect, mover, language))].join(" ");
}

/** Who won, and the score with the winner's first, unless the seeds did not decide it. */
export function describeResult({ winner, reason, south, north }: Outcome, lineup: Lineup, language: Language): string {
  const words = narration[language];
  if (winner === "draw") return words.drew(south);
  const [victor, loser] = [who(winner, lineup, language), who(otherSide(winner), lineup, language)];
  if (reason === "resigned") return words.resigned(loser, victor);
  if (reason === "out-of-time") return words.ranOutOfTime(loser, victor);
  return words.won(victor, Math.max(south, north), Math.min(south, north));
}

export function describeEnding({ reason }: Outcome, { rest }: GameState, language: Language): string {
  const words = narration[language];
  const seeds = rest?.kind === "uncounted" ? words.leftoversIgnored(rest.seeds) : rest && words.rest[rest.kind];
  return [words.endings[reason], seeds].filter(Boolean).join(" ");
}
