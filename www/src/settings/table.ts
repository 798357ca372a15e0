// Every setting, once. Attributes, links, stored choices, the teachers' form and the plugin all follow this table.
// It imports no engine, so that any page can know the settings; a reader is handed what it needs to ask.
import type { Rules, Side } from "../engine/index.ts";
import { browserLanguage, LANGUAGES, type Language, matchLanguage } from "../i18n/index.ts";

export const OPPONENTS = ["tux", "human"] as const;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export const SIDES = ["south", "north"] as const;
export const SPEEDS = ["slow", "normal", "fast", "instant"] as const;
export const AIDS = ["hint", "landing", "danger", "undo"] as const;
export const SHOWN_AIDS = ["landing", "danger"] as const;
/** Minutes for each player, and seconds more with each move. */
export const CLOCKS = ["off", "3+2", "5+3", "10+5", "15+10"] as const;
/** The seeds that a side may start with in its store. */
export const HANDICAP_SEEDS = [2, 4, 6, 8, 10, 12] as const;
const HANDICAPS = ["none", ...SIDES.flatMap((side) => HANDICAP_SEEDS.map((seeds) => `${side}-${seeds}`))];
export const BOARDS = ["wood", "egg-box", "earth"] as const;
const SWITCH = ["on", "off"] as const;

/** What only the engine can say of a text, under the rules read so far. Each throws, or gives nothing, for a bad one. */
export interface Checks {
  /** Gives the written form of an id. */
  rules(text: string): Rules;
  offeredSeeds: readonly number[];
  position(text: string): string;
  lesson(text: string): string | undefined;
  puzzles(text: string): string | undefined;
  game(text: string): string;
}

export interface Setting<Value = unknown> {
  /** Gives undefined, or throws, for a bad text. */
  read(text: string, checks: Checks): Value | undefined;
  /** All that a form may offer, where the engine has no say. */
  values?: readonly unknown[];
  /** Whether its value is several of `values`. */
  isList?: true;
  /** The default. */
  usual?(): Value;
  /** A pupil may change it, and their choice is kept for them everywhere, or for this activity alone. */
  belongsTo?: "pupil" | "activity";
  /** It tells one activity from another. When a `game` one changes, that activity's game comes to the board. */
  names?: "game" | "players";
  /** A teacher sets it around a game, so a link to that game carries it, as it does whatever is locked. */
  isTerm?: true;
  /**
   * A teacher may lock it. A value that makes sense only under its rules locks those too. A setting newer than
   * `lock="all"` is locked only if it is given, so that an old page takes nothing more from its pupils.
   */
  lock?: "alone" | "with-rules" | "if-given";
}

function pick<Value>(values: readonly Value[], text: string): Value | undefined {
  return values.find((value) => String(value) === text.toLowerCase());
}

/** A list with commas or spaces between its words, or `all`, or `none`. */
function pickSome<Value extends string>(values: readonly Value[], text: string): readonly Value[] | undefined {
  const words: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (String(words) === "all") return values;
  if (String(words) === "none") return [];
  const chosen = values.filter((value) => words.includes(value));
  return chosen.length === new Set(words).size ? chosen : undefined;
}

/** Any times will do, and not only those that forms offer. In an address, a plus arrives as a space. */
function readClock(text: string): string | undefined {
  const [, minutes, seconds = "0"] = text.match(/^([1-9]\d?)(?:[+ ]+([1-5]?\d|60))?$/) ?? [];
  return minutes ? `${minutes}+${seconds}` : pick(["off"], text);
}

const oneOf = <Value>(values: readonly Value[]) => ({ values, read: (text: string) => pick(values, text) });
const someOf = <Value extends string>(values: readonly Value[]) =>
  ({ values, isList: true, read: (text: string) => pickSome(values, text) }) as const;

const readLock = (text: string): readonly string[] | undefined => pickSome(LOCKABLE, text);
const readId = (text: string): string | undefined => /^[\da-v]{6}$/.exec(text.toLowerCase())?.[0];

const GAME_CHOICE = { belongsTo: "activity", names: "game", lock: "alone" } as const;
const PLAYER_CHOICE = { ...GAME_CHOICE, names: "players" } as const;
const PREFERENCE = { belongsTo: "pupil", lock: "alone" } as const;

/** `rules` comes first, because the readers after it depend on it. */
const TABLE = {
  rules: { read: (text, checks) => checks.rules(text.toLowerCase()), usual: (): Rules => "oware", ...GAME_CHOICE },
  seeds: { read: (text, { offeredSeeds }) => pick(offeredSeeds, text), ...GAME_CHOICE, lock: "with-rules" },
  opponent: { ...oneOf(OPPONENTS), usual: () => "tux", ...PLAYER_CHOICE },
  level: { ...oneOf<number>(LEVELS), usual: () => 1, ...PLAYER_CHOICE },
  first: { ...oneOf<Side>(SIDES), usual: () => "south", ...GAME_CHOICE },
  position: { read: (text, checks) => checks.position(text), names: "game", lock: "with-rules" },
  handicap: { ...oneOf(HANDICAPS), usual: (): string => "none", ...GAME_CHOICE, lock: "if-given" },
  clock: { values: CLOCKS, read: readClock, usual: (): string => "off", ...GAME_CHOICE, lock: "if-given" },
  lang: { values: LANGUAGES, read: matchLanguage, usual: (): Language => browserLanguage(), ...PREFERENCE },
  speed: { ...oneOf(SPEEDS), usual: () => "normal", ...PREFERENCE },
  sound: { ...oneOf(SWITCH), usual: () => "on", ...PREFERENCE },
  voice: { ...oneOf(SWITCH), usual: () => "off", ...PREFERENCE, lock: "if-given" },
  /** The aids that are switched on. They work only where `aids` allows them. */
  show: { ...someOf(SHOWN_AIDS), usual: () => [], ...PREFERENCE, lock: "if-given" },
  /** Whether each pit says how many seeds it holds. */
  counts: { ...oneOf(SWITCH), usual: () => "on", isTerm: true },
  /** Two players sit opposite each other, each with their numbers and words on their own edge. */
  facing: { ...oneOf(SWITCH), usual: () => "off", belongsTo: "activity", lock: "if-given" },
  board: { ...oneOf(BOARDS), usual: () => "wood", ...PREFERENCE, lock: "if-given" },
  /** Whether a game shows North's houses as 1 to 6, or as 7 to 12. */
  numbers: { ...oneOf(["1-6", "1-12"] as const), usual: () => "1-6", belongsTo: "activity", isTerm: true },
  menu: { ...oneOf(["full", "small"] as const), usual: () => "full", isTerm: true },
  theme: { ...oneOf(["auto", "light", "dark"] as const), usual: () => "auto" },
  pupil: oneOf(["ask"] as const),
  /** The one side that is played at this device. */
  seat: { ...oneOf<Side>(SIDES), names: "players" },
  heading: { read: (text) => text, isTerm: true },
  /** What pupils may use. */
  aids: { ...someOf(AIDS), usual: () => AIDS, isTerm: true },
  /** What pupils cannot change. */
  lock: { isList: true, read: readLock, usual: () => [], isTerm: true },
  lesson: { read: (text, checks) => checks.lesson(text.toLowerCase()), names: "game" },
  puzzles: { read: (text, checks) => checks.puzzles(text.toLowerCase()), names: "game" },
  game: { read: (text, checks) => checks.game(text), names: "game" },
  /** The ids of a teacher's class, and of a task that she has set it. Hand-ins carry them back. */
  group: { read: readId, names: "game" },
  task: { read: readId, names: "game" },
} as const satisfies Record<string, Setting>;

type Table = typeof TABLE;
type NamesWith<Field> = { [Name in SettingName]: Table[Name] extends Field ? Name : never }[SettingName];
type ValueOf<Name extends SettingName> = Name extends "lock"
  ? readonly Lockable[]
  : NonNullable<ReturnType<Table[Name]["read"]>>;

export type SettingName = keyof Table;
export type Lockable = NamesWith<{ lock: unknown }>;
export type SettingTexts = Partial<Record<SettingName, string>>;
export type Settings = { [Name in NamesWith<{ usual: unknown }>]: ValueOf<Name> } & {
  [Name in Exclude<SettingName, NamesWith<{ usual: unknown }>>]?: ValueOf<Name>;
};

export const SETTINGS: Record<SettingName, Setting> = TABLE;
export const SETTING_NAMES = Object.keys(TABLE) as SettingName[];

export const settingsWhere = (fits: (setting: Setting) => unknown): SettingName[] =>
  SETTING_NAMES.filter((name) => fits(SETTINGS[name]));

export const LOCKABLE = settingsWhere((setting) => setting.lock) as Lockable[];

export function defaultSettings(): Settings {
  const usual = settingsWhere((setting) => setting.usual).map((name) => [name, SETTINGS[name].usual?.()]);
  return Object.fromEntries(usual);
}

/** The named settings that have a value, as attributes and links spell them. */
export function settingTexts(settings: Partial<Settings>, names: readonly SettingName[] = SETTING_NAMES): SettingTexts {
  const given = names.filter((name) => settings[name] !== undefined);
  return Object.fromEntries(given.map((name) => [name, String(settings[name]) || "none"]));
}
