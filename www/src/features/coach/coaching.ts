// Puts the engine's hints and opinions into words.
import { type Numbering, pitOf, shownNumber } from "../../board/pits.ts";
import type { Hint, Reason, Side, Standing } from "../../engine/index.ts";
import { coach } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { who } from "../../play/narration.ts";
import { type Lineup, otherSide } from "../../settings/lineup.ts";

export function describeHint({ house, reason }: Hint, oasis: boolean, language: Language): string {
  return coach[language].reasons[reason.kind]({ house, oasis, ...reason } as never);
}

const HOUSE_FIELDS = ["saved", "next", "other", "reply", "kroo"] as const;

/** The pits that a reason names, each under the name of its field. */
function pitsOf(reason: Reason, mover: Side): [string, number][] {
  return HOUSE_FIELDS.flatMap((field): [string, number][] => {
    const house = (reason as Partial<Record<typeof field, number>>)[field];
    const isTheirs = field === "reply" || reason.kind === "stops-kroo";
    return house ? [[field, pitOf(isTheirs ? otherSide(mover) : mover, house)]] : [];
  });
}

/** The pits that a hint's sentence names, besides its own house. */
export const pitsNamedBy = ({ house, reason }: Hint, mover: Side): number[] =>
  pitsOf(reason, mover)
    .map(([, pit]) => pit)
    .filter((pit) => pit !== pitOf(mover, house));

/** A hint to be put into words, with its houses numbered as the board shows them. */
export function hintAsShown(hint: Hint, mover: Side, numbers: Numbering): Hint {
  const named = pitsOf(hint.reason, mover).map(([field, pit]) => [field, shownNumber(pit, numbers)]);
  const house = shownNumber(pitOf(mover, hint.house), numbers);
  return { ...hint, house, reason: { ...hint.reason, ...Object.fromEntries(named) } };
}

export function describeStanding({ verdict }: Standing, lineup: Lineup, language: Language): string {
  const words = coach[language];
  if (verdict.kind === "level") return words.level;
  const leader = who(verdict.side, lineup, language);
  return verdict.kind === "ahead" ? words.ahead(leader, verdict.seeds) : words.winning(leader);
}
