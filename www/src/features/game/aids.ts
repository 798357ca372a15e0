import { roleOf } from "../../settings/lineup.ts";
import { type Settings, SIDES } from "../../settings/table.ts";
import type { Host } from "../screen.ts";

/** The teacher decides. Against a friend by link, nothing that advises or takes back is allowed until the end. */
export function allowsAid({ settings, match }: Host, aid: Settings["aids"][number]): boolean {
  const isByLink = SIDES.some((side) => roleOf(match.lineup, side) === "elsewhere");
  return settings.aids.includes(aid) && (aid === "landing" || !isByLink || !match.mayEnd);
}
