/** The lessons and puzzles on offer, and the values that assign them. Everything here needs `init()` first. */
import {
  type LessonEntry,
  lessonEntries,
  type PuzzleEntry,
  puzzleEntries,
  type Rules,
  ruleSet,
  type Theme,
} from "../engine/index.ts";

/** The rule sets that have lessons and puzzles. */
export const COURSES = ["oware", "mancala"] as const;
export type Course = (typeof COURSES)[number];

export const THEMES: readonly Theme[] = ["take", "again", "defend", "combo", "plan", "ending"];
export const GRADES = [1, 2, 3, 4] as const;

export const courseOf = (rules: Rules): Course => ruleSet(rules).course as Course;

/** In teaching order. */
export function lessonsOf(course: Course): LessonEntry[] {
  return lessonEntries().filter((lesson) => lesson.rules === course);
}

/** The lessons that a `lesson` setting names: one, or with `all` those for `rules`. None if it is a bad value. */
export function assignedLessons(value: string, rules: Rules): LessonEntry[] {
  return value === "all" ? lessonsOf(courseOf(rules)) : lessonEntries().filter(({ id }) => id === value);
}

/** What is left out is not asked about: a set without a theme mixes them all. */
export interface PuzzleSet {
  rules: Course;
  theme?: Theme | undefined;
  grade?: number | undefined;
  count?: number | undefined;
}

let everyPuzzle: PuzzleEntry[] | undefined;

/** The first puzzles by id that fit, easiest first. New puzzles get higher ids, so a full set never changes. */
export function puzzlesIn({ rules, theme, grade, count }: PuzzleSet): PuzzleEntry[] {
  everyPuzzle ??= puzzleEntries();
  return everyPuzzle
    .filter((it) => it.rules === rules && it.theme === (theme ?? it.theme) && it.grade === (grade ?? it.grade))
    .slice(0, count)
    .sort((one, other) => one.grade - other.grade);
}

/** The `puzzles` setting for a set, such as `oware.take.any.10`. Its count is cut to the puzzles that exist. */
export function puzzleSetValue(set: PuzzleSet): string {
  return [set.rules, set.theme ?? "any", set.grade ?? "any", puzzlesIn(set).length].join(".");
}

/** The puzzles that a `puzzles` setting names. None if it is a bad value, or asks for more than exist. */
export function assignedPuzzles(value: string): PuzzleEntry[] {
  const [course, theme, grade, count] = value.split(".");
  const set = {
    rules: COURSES.find((it) => it === course) ?? "oware",
    theme: THEMES.find((it) => it === theme),
    grade: GRADES.find((it) => String(it) === grade),
    count: Number(count),
  };
  return puzzleSetValue(set) === value ? puzzlesIn(set) : [];
}

/** A piece of work that is done or not. */
export type Unit = LessonEntry | PuzzleEntry;

export const isLesson = (unit: Unit): unit is LessonEntry => "stages" in unit;

/** The settings that give a pupil some work. */
export interface Assignment {
  rules: Rules;
  lesson?: string | undefined;
  puzzles?: string | undefined;
}

export function assignedUnits({ rules, lesson, puzzles }: Assignment): Unit[] {
  return [...(lesson ? assignedLessons(lesson, rules) : []), ...(puzzles ? assignedPuzzles(puzzles) : [])];
}
