import type { Settings } from "../../settings/table.ts";
import type { Host } from "../screen.ts";

/** The teacher decides. Against a friend by link, nothing that advises or takes back is allowed until the end. */
export function allowsAid({ settings, match }: Host, aid: Settings["aids"][number]): boolean {
  return settings.aids.includes(aid) && (aid === "landing" || !match.lineup.post || !match.mayEnd);
}
