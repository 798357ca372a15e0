// Settings arrive as text, from attributes or a URL. A bad one is left out and reported, so that its default applies.
import { GameCore, type RuleSet, type Rules, ruleSets, type Side, startPosition } from "../engine/index.ts";
import { browserLanguage, type Language, matchLanguage } from "../i18n/index.ts";
import { assignedLessons, assignedPuzzles } from "./course.ts";
import { SETTING_NAMES, type SettingName } from "./setting-names.ts";

export const OPPONENTS = ["tux", "human"] as const;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SIDES = ["south", "north"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const AIDS = ["hint", "landing", "danger", "undo"] as const;
export const LOCKABLE = ["rules", "seeds", "opponent", "level", "first", "position", "lang", "speed", "sound"] as const;

export interface Settings {
  rules: Rules;
  /** Absent: the usual number for the rules. */
  seeds?: number;
  opponent: (typeof OPPONENTS)[number];
  level: number;
  first: Side;
  position?: string;
  lang: Language;
  speed: (typeof SPEEDS)[number];
  sound: "on" | "off";
  heading?: string;
  /** What pupils may use. */
  aids: readonly (typeof AIDS)[number][];
  /** What pupils cannot change. */
  lock: readonly (typeof LOCKABLE)[number][];
  lesson?: string;
  puzzles?: string;
  game?: string;
}

export type SettingTexts = Partial<Record<SettingName, string>>;

export interface BadSetting {
  name: SettingName;
  value: string;
  /** The engine's error, where it says more. */
  cause?: unknown;
}

export function defaultSettings(): Settings {
  return {
    rules: "oware",
    opponent: "tux",
    level: 1,
    first: "south",
    lang: browserLanguage(),
    speed: "normal",
    sound: "on",
    aids: AIDS,
    lock: [],
  };
}

/** Each gives undefined, or throws, for a bad text. `rules` is read first, because some depend on it. */
const READERS: { [Name in SettingName]: (text: string, rules: Rules) => Settings[Name] | undefined } = {
  rules: (text) => ruleSets().find(({ id }) => id === text.toLowerCase())?.id,
  seeds: (text, rules) => oneOf(ruleSet(rules).offeredSeeds, text),
  opponent: (text) => oneOf(OPPONENTS, text),
  level: (text) => oneOf(LEVELS, text),
  first: (text) => oneOf(SIDES, text),
  position: (text, rules) => {
    new GameCore(rules, text).free();
    return text;
  },
  lang: matchLanguage,
  speed: (text) => oneOf(SPEEDS, text),
  sound: (text) => oneOf(["on", "off"] as const, text),
  heading: (text) => text,
  aids: (text) => someOf(AIDS, text),
  lock: (text) => someOf(LOCKABLE, text),
  lesson: (text, rules) => (assignedLessons(text.toLowerCase(), rules).length > 0 ? text.toLowerCase() : undefined),
  puzzles: (text) => (assignedPuzzles(text.toLowerCase()).length > 0 ? text.toLowerCase() : undefined),
  game: (text) => {
    const game = GameCore.fromLink(text);
    const link = game.toLink();
    game.free();
    return link;
  },
};

export function readSettings(texts: SettingTexts): { given: Partial<Settings>; bad: BadSetting[] } {
  const given: Partial<Settings> = {};
  const bad: BadSetting[] = [];
  for (const name of SETTING_NAMES) {
    const value = texts[name]?.trim();
    if (!value) continue;
    try {
      const setting = READERS[name](value, given.rules ?? "oware");
      if (setting === undefined) bad.push({ name, value });
      else Object.assign(given, { [name]: setting });
    } catch (cause) {
      bad.push({ name, value, cause });
    }
  }
  // These were checked against the default rules, so no stored choice of rules may come between.
  if (given.position || given.seeds) given.rules ??= "oware";
  return { given, bad };
}

export function ruleSet(rules: Rules): RuleSet {
  return ruleSets().find(({ id }) => id === rules) as RuleSet;
}

/** A new game as the settings describe it. */
export function startingGame({
  rules,
  position,
  seeds,
  first,
}: Pick<Settings, "rules" | "position" | "seeds" | "first">): GameCore {
  const offered = ruleSet(rules).offeredSeeds.find((count) => count === seeds);
  return new GameCore(rules, position ?? startPosition(rules, offered, first === "north"));
}

function oneOf<Value>(values: readonly Value[], text: string): Value | undefined {
  return values.find((value) => String(value) === text.toLowerCase());
}

/** A list with commas or spaces between its words, or `all`, or `none`. */
function someOf<Value extends string>(values: readonly Value[], text: string): readonly Value[] | undefined {
  const words = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (String(words) === "all") return values;
  if (String(words) === "none") return [];
  const chosen = values.filter((value) => (words as string[]).includes(value));
  return chosen.length === new Set(words).size ? chosen : undefined;
}
