import type { Settings } from "../settings/table.ts";
import type { Match } from "./match.ts";

/** The teacher decides, and so does the opponent. Seeing where a seed lands is no advice. */
export function allowsAid({ settings, match }: { settings: Settings; match: Match }, aid: Settings["aids"][number]) {
  return settings.aids.includes(aid) && (aid === "landing" || match.allowsHelp);
}
