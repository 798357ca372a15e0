// The teacher's choices, and the settings that they come to.
import { GameCore, ruleSet, type Theme } from "../../engine/index.ts";
import { describeError } from "../../features/game/narration.ts";
import { teachers } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { assignedUnits, courseOf, lessonsOf, type PuzzleSet, puzzleSetValue, THEMES } from "../../settings/course.ts";
import type { Settings, SettingTexts } from "../../settings/table.ts";
import { AIDS, defaultSettings, LOCKABLE } from "../../settings/table.ts";
import { nearestKind } from "../common/puzzle-fields.ts";

export const ACTIVITIES = ["game", "lesson", "puzzles"] as const;

/** It keeps choices that do not apply just now, so that a teacher who looks at a lesson and comes back loses nothing. */
export interface Choices extends Pick<Settings, "rules" | "opponent" | "level" | "first" | "aids" | "lock"> {
  activity: (typeof ACTIVITIES)[number];
  heading: string;
  seeds: number | undefined;
  /** As typed, and so perhaps wrong. */
  position: string | undefined;
  lang: Language | "as-page" | "as-pupil";
  speed: Settings["speed"] | undefined;
  sound: Settings["sound"] | undefined;
  lesson: string;
  theme: Theme | undefined;
  grade: number | undefined;
  count: number;
}

export function choicesFrom(given: Partial<Settings>): Choices {
  const settings = { ...defaultSettings(), ...given };
  const { opponent, level, first, aids, lock, heading = "", seeds, position, lesson = "all", puzzles } = settings;
  const [, theme, grade, count] = (puzzles ?? ".take.1.10").split(".");
  return {
    ...{ opponent, level, first, aids, lock, heading, seeds, position, lesson },
    activity: given.lesson ? "lesson" : puzzles ? "puzzles" : "game",
    rules: assignedUnits(settings)[0]?.rules ?? settings.rules,
    lang: "as-page",
    speed: given.speed,
    sound: given.sound,
    theme: THEMES.find((each) => each === theme),
    grade: Number(grade) || undefined,
    count: Number(count),
  };
}

export function seedsOf({ rules, seeds }: Choices): number {
  const { offeredSeeds, usualSeeds } = ruleSet(rules);
  return offeredSeeds.find((count) => count === seeds) ?? usualSeeds;
}

export function lessonOf({ rules, lesson }: Choices): string {
  return lessonsOf(courseOf(rules)).some(({ id }) => id === lesson) ? lesson : "all";
}

export function puzzleSetOf({ rules, theme, grade, count }: Choices): PuzzleSet {
  return { ...nearestKind({ rules: courseOf(rules), theme, grade }), count };
}

/** Even a choice that is the default is written out, since only a given setting beats one that a pupil has stored. */
function activitySettings(choices: Choices): SettingTexts {
  if (choices.activity === "lesson") return { rules: courseOf(choices.rules), lesson: lessonOf(choices) };
  if (choices.activity === "puzzles")
    return { rules: courseOf(choices.rules), puzzles: puzzleSetValue(puzzleSetOf(choices)) };
  const { rules, opponent, level, first, position } = choices;
  const seeds = ruleSet(rules).offeredSeeds.length > 1 ? String(seedsOf(choices)) : undefined;
  const start = position === undefined ? { seeds, first } : { position: position.trim() };
  return { rules, opponent, level: opponent === "tux" ? String(level) : undefined, ...start };
}

function chosenSettings(choices: Choices, pageLanguage: Language): SettingTexts {
  const lang = choices.lang === "as-page" ? pageLanguage : choices.lang;
  const { speed, sound, heading } = choices;
  return { ...activitySettings(choices), lang: lang === "as-pupil" ? undefined : lang, speed, sound, heading };
}

/** What the teacher has chosen. In a game, the usual position is a choice too: locking it takes away the editor. */
export function lockable(choices: Choices, pageLanguage: Language): Settings["lock"] {
  const chosen = chosenSettings(choices, pageLanguage);
  return LOCKABLE.filter((name) => chosen[name] || (name === "position" && choices.activity === "game"));
}

export function settingsOf(choices: Choices, pageLanguage: Language): Record<string, string> {
  const aids = AIDS.filter((aid) => choices.aids.includes(aid));
  const lock = lockable(choices, pageLanguage).filter((name) => choices.lock.includes(name));
  const settings = {
    ...chosenSettings(choices, pageLanguage),
    aids: aids.length === AIDS.length ? "" : aids.join() || "none",
    lock: lock.join(),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value?.trim()));
}

/** Why pupils could not start from the position typed, if they could not. */
export function positionFault({ activity, rules, position }: Choices, language: Language): string | undefined {
  if (activity !== "game" || position === undefined) return undefined;
  try {
    const game = new GameCore(rules, position.trim());
    const { outcome } = game.state();
    game.free();
    return outcome && teachers[language].positionOver;
  } catch (error) {
    return describeError(error, language);
  }
}
