// An activity is a page, an element on it and that element's settings. Each keeps its own games.
import type { Settings } from "../settings/table.ts";

/** Part of the stored format: the language, the speed and the sound do not make another activity. */
const DEFINING = [
  "rules",
  "seeds",
  "opponent",
  "level",
  "first",
  "position",
  "heading",
  "aids",
  "lock",
  "lesson",
  "puzzles",
  "game",
] as const;

export type ActivityKind = "page" | "link";

const claimed = new Set<string>();

/** Names an activity. Elements that are alike in everything are told apart by the order in which they start. */
export function claimActivity(whereabouts: string, given: Partial<Settings>): string {
  const kind: ActivityKind = given.game ? "link" : "page";
  const settings = DEFINING.filter((name) => name in given).map((name) => `${name}=${given[name]}`);
  for (let twin = 0; ; twin++) {
    const activity = `${kind}-${hash([whereabouts, twin, ...settings].join("\n"))}`;
    if (claimed.has(activity)) continue;
    claimed.add(activity);
    return activity;
  }
}

export function releaseActivity(activity: string): void {
  claimed.delete(activity);
}

/** A polynomial modulo the largest prime below 2 ** 40, so that every product is exact. */
function hash(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (sum * 8191 + text.charCodeAt(index)) % (2 ** 40 - 87);
  return sum.toString(36);
}
