// Settings arrive as text, from attributes or a URL. A bad one is left out and reported, so that its default applies.
import {
  type Handicap,
  type Line,
  lineOfLink,
  linkOf,
  newLine,
  type Rules,
  ruleSet,
  type Side,
} from "../engine/index.ts";
import { assignedLessons, puzzlesUnder } from "./course.ts";
import { type Checks, SETTING_NAMES, SETTINGS, type SettingName, type Settings, type SettingTexts } from "./table.ts";

export interface BadSetting {
  name: SettingName;
  value: string;
  /** The engine's error, where it says more. */
  cause?: unknown;
}

function checksFor(rules: Rules): Checks {
  return {
    rules: (id) => ruleSet(id).id,
    offeredSeeds: ruleSet(rules).offeredSeeds,
    position: (position) => newLine({ rules, position }) && position,
    lesson: (text) => (assignedLessons(text, rules).length > 0 ? text : undefined),
    puzzles: (text) => puzzlesUnder(text, rules),
    game: (text) => linkOf(lineOfLink(text)),
  };
}

export function readSettings(texts: SettingTexts): { given: Partial<Settings>; bad: BadSetting[] } {
  const given: Partial<Settings> = {};
  const bad: BadSetting[] = [];
  for (const name of SETTING_NAMES) {
    const value = texts[name]?.trim();
    if (!value) continue;
    try {
      const setting = SETTINGS[name].read(value, checksFor(given.rules ?? "oware"));
      if (setting === undefined) bad.push({ name, value });
      else Object.assign(given, { [name]: setting });
    } catch (cause) {
      bad.push({ name, value, cause });
    }
  }
  // These were checked against the default rules, so no stored choice of rules may come between.
  if (given.position || given.seeds) given.rules ??= "oware";
  if (given.lock) given.lock = given.lock.filter((name) => SETTINGS[name].lock !== "if-given" || name in given);
  return { given, bad };
}

/** A new game as the settings describe it. */
export function startingLine(
  settings: Pick<Settings, "rules" | "position" | "seeds" | "first"> & Partial<Settings>,
): Line {
  const seeds = ruleSet(settings.rules).offeredSeeds.find((count) => count === settings.seeds);
  return newLine({ ...settings, seeds, handicap: handicapOf(settings.handicap) });
}

export function handicapOf(setting = "none"): Handicap | undefined {
  const [side, seeds] = setting.split("-");
  return seeds ? { side: side as Side, seeds: Number(seeds) } : undefined;
}

/** A linked game is between two people unless the link says otherwise, so that Tux adds no move to it. */
export function linkDefaults(link: string | undefined): Partial<Settings> {
  return link ? { rules: lineOfLink(link).rules, opponent: "human" } : {};
}
