// An activity is a page, an element on it and the settings that say what is played there.
import { type SettingName, type Settings, settingsWhere } from "../settings/table.ts";

export interface Activity {
  name: string;
  /** What release 0.1.0 called it, and so where to find what that release stored. */
  legacyName: string;
}

/** Where an element stands, as it is told now and as release 0.1.0 told it. */
export type Place = Record<keyof Activity, string>;

const DEFINING = settingsWhere((row) => row.names);
const LEGACY_DEFINING = "rules seeds opponent level first position heading aids lock lesson puzzles game";

const claimed = new Set<string>();

/** Elements that are alike in everything are told apart by the order in which they start. */
export function claimActivity(place: Place, given: Partial<Settings>): Activity {
  const claim = (kind: string, where: string, names: readonly string[]): string => {
    const settings = names.filter((name) => name in given).map((name) => `${name}=${given[name as SettingName]}`);
    for (let twin = 0; ; twin++) {
      const name = `${kind}-${hash([where, twin, ...settings].join("\n"))}`;
      if (claimed.has(name)) continue;
      claimed.add(name);
      return name;
    }
  };
  return {
    name: claim("at", place.name, DEFINING),
    legacyName: claim(given.game ? "link" : "page", place.legacyName, LEGACY_DEFINING.split(" ")),
  };
}

export function leaveActivity(activity: Activity): void {
  for (const name of Object.values(activity)) claimed.delete(name);
}

/** A polynomial modulo the largest prime below 2 ** 40, so that every product is exact. */
export function hash(text: string): string {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (sum * 8191 + text.charCodeAt(index)) % (2 ** 40 - 87);
  return sum.toString(36);
}
