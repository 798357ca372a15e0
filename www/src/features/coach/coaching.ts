// Puts the engine's hints and opinions into words.
import type { Hint, Standing } from "../../engine/index.ts";
import { coach } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { who } from "../game/narration.ts";

export function describeHint({ house, reason }: Hint, oasis: boolean, language: Language): string {
  return coach[language].reasons[reason.kind]({ house, oasis, ...reason } as never);
}

export function describeStanding({ verdict }: Standing, lineup: Lineup, language: Language): string {
  const words = coach[language];
  if (verdict.kind === "level") return words.level;
  const { name } = who(verdict.side, lineup, language);
  return verdict.kind === "ahead" ? words.ahead(name, verdict.seeds) : words.winning(name);
}
