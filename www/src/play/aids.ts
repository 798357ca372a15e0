import type { Settings } from "../settings/table.ts";
import type { Match } from "./match.ts";

/** The teacher decides. Against a friend by link, nothing that advises or takes back is allowed until the end. */
export function allowsAid(
  { settings, match }: { settings: Settings; match: Match },
  aid: Settings["aids"][number],
): boolean {
  return settings.aids.includes(aid) && (aid === "landing" || !match.lineup.post || !match.mayEnd);
}
