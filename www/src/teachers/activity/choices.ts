// The teacher's choices, and the settings that they come to.
import { checkPosition, type Rules, ruleSet } from "../../engine/index.ts";
import { teacherPages, teachers } from "../../generated/words.ts";
import { describeError } from "../../i18n/describe-error.ts";
import { LANGUAGES, type Language } from "../../i18n/index.ts";
import { assignedLessons, assignedUnits, lessonsOf, puzzleSetValue, readPuzzleSet } from "../../settings/course.ts";
import {
  defaultSettings,
  LOCKABLE,
  type Lockable,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
  settingsWhere,
  settingTexts,
} from "../../settings/table.ts";
import { hasPuzzles, nearestRange, type WantedPuzzles } from "../common/puzzle-fields.ts";
import { type TypedPosition, typedPosition } from "./position-field.ts";
import { planOf, type Session, sessionsOf } from "./sessions.ts";

export const ACTIVITIES = ["session", "game", "lesson", "puzzles", "both"] as const;

/** One press for those who cannot read yet. */
export const YOUNGEST = { voice: "on", speed: "slow", show: ["landing"], menu: "small" } satisfies Partial<Settings>;

/** The settings that say how any activity looks and sounds, and not which one it is. */
const MANNERS = settingsWhere((row) => !row.names);

/** Each setting that is one of a few values, and has no field of its own, gets a plain one. */
const settingsWithFewValues = (names: "game" | undefined): SettingName[] =>
  settingsWhere((row) => row.values && row.usual && !row.isList && row.names === names);

export const PLAIN_SETTINGS = settingsWithFewValues(undefined).filter((name) => name !== "lang");

/** A position says who starts, and what is in the stores. */
export const plainGameSettings = ({ position }: TaskChoices): SettingName[] =>
  settingsWithFewValues("game").filter((name) => name !== "first" && !(position && name === "handicap"));

/** The settings that the form holds in another shape, or not at all. */
type Reshaped = "position" | "lang" | "lesson" | "puzzles" | "pupil" | "game" | "group" | "task";
type AlwaysChosen = "rules" | "opponent" | "level" | "first" | "aids" | "lock";

/** It keeps choices that do not apply just now, so that a teacher who looks at a lesson and comes back loses nothing. */
export interface TaskChoices extends Omit<Partial<Settings>, Reshaped | AlwaysChosen>, Pick<Settings, AlwaysChosen> {
  activity: (typeof ACTIVITIES)[number];
  /** The number of one of the guide's sessions. */
  session: number;
  /** Otherwise it is for the teacher's class, if there is one. */
  isForAnyone: boolean;
  position: TypedPosition | undefined;
  /** Absent: the language of the teacher's page. With `any`, each pupil's own. */
  lang: Language | "any" | undefined;
  /** Ids. Absent: those of `lesson="all"`. */
  lessons: readonly string[] | undefined;
  puzzles: WantedPuzzles;
  /** Absent: pupils are asked who they are if there is a result to keep. */
  asks: boolean | undefined;
}

/** What each part of the form is given. */
export interface Form {
  choices: TaskChoices;
  change(changes: Partial<TaskChoices>): void;
}

/** `query` has the page's own parameters, for the choices that the game's settings cannot carry. */
export function choicesFrom(given: Partial<Settings>, query: Record<string, string>): TaskChoices {
  const { rules, opponent, level, first, aids, lock } = defaultSettings();
  const settings = { rules, opponent, level, first, aids, lock, ...given };
  const { position, lesson, puzzles, pupil, game: _game, group: _group, task: _task, ...rest } = settings;
  const lessons = lesson && lesson !== "all" ? idsOf(lesson, rest.rules) : undefined;
  return {
    ...rest,
    activity: query.session ? "session" : lesson ? (puzzles ? "both" : "lesson") : puzzles ? "puzzles" : "game",
    session: Number(query.session) || 1,
    isForAnyone: query.for === "anyone" || query.ask === "off",
    rules: assignedUnits({ ...rest, lesson, puzzles })[0]?.rules ?? rest.rules,
    position: position ? typedPosition(position) : undefined,
    lang: ([...LANGUAGES, "any"] as const).find((each) => each === query["pupils-lang"]),
    lessons,
    puzzles: (puzzles && readPuzzleSet(puzzles)) || { theme: "take", grade: 1, count: 10 },
    asks: query.ask === "off" ? false : pupil && !lesson && !puzzles ? true : undefined,
  };
}

export const wantsLessons = ({ activity }: TaskChoices): boolean => activity === "lesson" || activity === "both";
export const wantsPuzzles = ({ activity }: TaskChoices): boolean => activity === "puzzles" || activity === "both";
export const asksWho = (choices: TaskChoices): boolean =>
  choices.asks ?? (choices.activity === "session" ? !!sessionOf(choices).lessons : choices.activity !== "game");

/** The one chosen, or the next that the chosen rules have. */
export function sessionOf({ rules, session }: TaskChoices): Session {
  const all = sessionsOf(rules);
  return (all.find(({ number }) => number >= session) ?? all[0]) as Session;
}

/** On leaving a session, its lessons and puzzles stay ticked, as a start for the teacher's own task. */
export function withActivity(choices: TaskChoices, activity: TaskChoices["activity"]): Partial<TaskChoices> {
  const { lessons = choices.lessons, puzzles = choices.puzzles } =
    choices.activity === "session" ? sessionOf(choices) : {};
  return { activity, lessons, puzzles };
}

/** With a session spelled out as the activity that it stands for. */
export function resolved(choices: TaskChoices, language: Language): TaskChoices {
  if (choices.activity !== "session") return choices;
  const session = sessionOf(choices);
  const { lessons, puzzles } = session;
  const titled = { ...choices, heading: choices.heading ?? planOf(choices.rules, session, language).title };
  if (lessons)
    return { ...titled, lessons, activity: puzzles ? "both" : "lesson", puzzles: puzzles ?? choices.puzzles };
  const lock = ["rules", "opponent", "position"] as const;
  return { ...titled, activity: "game", opponent: "human", position: undefined, aids: [], lock };
}

export function seedsOf({ rules, seeds }: TaskChoices): number {
  const { offeredSeeds, usualSeeds } = ruleSet(rules);
  return offeredSeeds.find((count) => count === seeds) ?? usualSeeds;
}

const idsOf = (lesson: string, rules: Rules): string[] => assignedLessons(lesson, rules).map(({ id }) => id);

/** Those ticked for another game give way to this one's. */
export function lessonsTicked({ rules, lessons }: TaskChoices): readonly string[] {
  const isOffered = (id: string) => lessonsOf(rules).some((lesson) => lesson.id === id);
  return lessons?.every(isOffered) ? lessons : idsOf("all", rules);
}

/** Even a choice that is the default is written out, since only a given setting beats one that a pupil has stored. */
function gameSettings(choices: TaskChoices): Partial<Settings> {
  const { rules, opponent, level, first, position, seat } = choices;
  const seeds = ruleSet(rules).offeredSeeds.length > 1 ? seedsOf(choices) : undefined;
  const start = position === undefined ? { seeds, first } : { position: position.text.trim() };
  return { rules, opponent, level: opponent === "tux" ? level : undefined, seat, ...start };
}

function taskSettings(choices: TaskChoices): Partial<Settings> {
  const ticked = lessonsTicked(choices).join();
  const lesson = ticked === idsOf("all", choices.rules).join() ? "all" : ticked;
  return {
    rules: choices.rules,
    lesson: wantsLessons(choices) ? lesson : undefined,
    puzzles: wantsPuzzles(choices) ? puzzleSetValue(nearestRange(choices.rules, choices.puzzles)) : undefined,
  };
}

function chosenSettings(choices: TaskChoices, pageLanguage: Language): Partial<Settings> {
  const { lang = pageLanguage, aids, heading } = choices;
  const show = choices.show?.filter((aid) => aids.includes(aid));
  const plain = [...MANNERS, ...(choices.activity === "game" ? plainGameSettings(choices) : [])];
  return {
    ...Object.fromEntries(plain.map((name) => [name, Reflect.get(choices, name)])),
    ...(choices.activity === "game" ? gameSettings(choices) : taskSettings(choices)),
    lang: lang === "any" ? undefined : lang,
    show: show?.length ? show : undefined,
    pupil: asksWho(choices) ? "ask" : undefined,
    heading: heading?.trim() ? heading : undefined,
  };
}

/** What the teacher has chosen. In a game, the usual position is a choice too: locking it takes away the editor. */
export function lockable(unresolved: TaskChoices, pageLanguage: Language): Lockable[] {
  const choices = resolved(unresolved, pageLanguage);
  const chosen = chosenSettings(choices, pageLanguage);
  return LOCKABLE.filter((name) => chosen[name] || (name === "position" && choices.activity === "game"));
}

export function settingsOf(unresolved: TaskChoices, pageLanguage: Language): Record<string, string> {
  const choices = resolved(unresolved, pageLanguage);
  const lock = lockable(choices, pageLanguage).filter((name) => choices.lock.includes(name));
  const settings = { ...chosenSettings(choices, pageLanguage), lock };
  // Pupils store no choice of these, so their defaults go without saying.
  const isImplied = (name: SettingName) =>
    !SETTINGS[name].belongsTo && String(settings[name]) === String(SETTINGS[name].usual?.());
  const written = SETTING_NAMES.filter((name) => !isImplied(name));
  return settingTexts(settings, written) as Record<string, string>;
}

/** The page's address for these choices, which `choicesFrom` reads back. A session stays its number. */
export function queryOf(choices: TaskChoices, pageLanguage: Language): Record<string, string> {
  const { activity, lang, asks, isForAnyone } = choices;
  const isSession = activity === "session";
  return {
    ...settingsOf(isSession ? { ...choices, activity: "game", position: undefined } : choices, pageLanguage),
    ...(isSession && { session: String(sessionOf(choices).number) }),
    ...(lang && { "pupils-lang": lang }),
    ...(asks === false && { ask: "off" }),
    ...(isForAnyone && { for: "anyone" }),
  };
}

/** Why pupils could not start from the position typed, if they could not. */
export function positionFault({ activity, rules, position }: TaskChoices, language: Language): string | undefined {
  if (activity !== "game" || position === undefined) return undefined;
  const checked = checkPosition(rules, position.text.trim());
  if ("error" in checked) return describeError(checked.error, language);
  return checked.state.outcome && teachers[language].positionOver;
}

/** Why there is no activity to hand out, if there is none. */
export function faultOf(choices: TaskChoices, language: Language): string | undefined {
  if (wantsLessons(choices) && lessonsTicked(choices).length === 0) return teachers[language].noLesson;
  if (wantsPuzzles(choices) && !hasPuzzles(choices.rules)) return teacherPages[language].noPuzzles;
  return positionFault(choices, language);
}
