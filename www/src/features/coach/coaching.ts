// Puts the engine's hints and opinions into words.
import { pitOf } from "../../board/pits.ts";
import type { Hint, Reason, Side, Standing } from "../../engine/index.ts";
import { coach } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { who } from "../../play/narration.ts";
import { type Lineup, otherSide } from "../../settings/lineup.ts";

export function describeHint({ house, reason }: Hint, oasis: boolean, language: Language): string {
  return coach[language].reasons[reason.kind]({ house, oasis, ...reason } as never);
}

/** The pits that a hint's sentence names, besides its own house. */
export function pitsNamedBy({ house, reason }: Hint, mover: Side): number[] {
  const { saved, next, other, reply, kroo } = reason as Reason &
    Partial<Record<"saved" | "next" | "other" | "reply" | "kroo", number>>;
  const isTheirKroo = reason.kind === "stops-kroo";
  const pits = (side: Side, houses: (number | false | undefined)[]) =>
    houses.flatMap((each) => (each ? [pitOf(side, each)] : []));
  const named = [
    ...pits(mover, [saved, next, other, !isTheirKroo && kroo]),
    ...pits(otherSide(mover), [reply, isTheirKroo && kroo]),
  ];
  return named.filter((pit) => pit !== pitOf(mover, house));
}

export function describeStanding({ verdict }: Standing, lineup: Lineup, language: Language): string {
  const words = coach[language];
  if (verdict.kind === "level") return words.level;
  const leader = who(verdict.side, lineup, language);
  return verdict.kind === "ahead" ? words.ahead(leader, verdict.seeds) : words.winning(leader);
}
