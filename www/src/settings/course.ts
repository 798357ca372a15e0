/** The lessons and puzzles on offer, and the values that assign them. Everything here needs `init()` first. */
import {
  isRules,
  type LessonEntry,
  lessonEntries,
  type NamedRules,
  type PuzzleEntry,
  puzzleEntries,
  type Rules,
  ruleSet,
  ruleSets,
  type Theme,
} from "../engine/index.ts";
import type { Settings } from "./table.ts";

/** What most classes play. They are offered first. */
export const MAIN_RULES: readonly Rules[] = ["oware", "mancala"];

export const THEMES: readonly Theme[] = ["take", "again", "defend", "combo", "plan", "ending"];
export const GRADES = [1, 2, 3, 4] as const;

/** The named games. Each has lessons and puzzles of its own. */
export const courses = (): NamedRules[] => ruleSets().map(({ id }) => id);

const hasHouseRules = (rules: Rules): boolean => ruleSet(rules).changes.length > 0;

/** For house rules the engine plays every answer out, which is worth doing only once. */
function remembering<Entry>(find: (rules: Rules) => Entry[]): (rules: Rules) => readonly Entry[] {
  const found = new Map<Rules, Entry[]>();
  return (rules) => found.get(rules) ?? (found.set(rules, find(rules)).get(rules) as Entry[]);
}

/** Those that are true of the rules, in teaching order. House rules may leave few. */
export const lessonsOf = /* @__PURE__ */ remembering((rules) => lessonEntries(rules));
const puzzlesOf = /* @__PURE__ */ remembering((rules) => puzzleEntries(rules));

/**
 * The lessons that a `lesson` setting lists, in its order, or with `all` the basics of `rules`. None if it is bad.
 * Beside a named game it may list another's lessons, but beside house rules only those that are true of them.
 */
export function assignedLessons(value: string, rules: Rules): LessonEntry[] {
  const own = lessonsOf(rules);
  if (value === "all") return own.filter(({ part }) => part === "basics");
  const known = hasHouseRules(rules) ? own : [...own, ...lessonEntries()];
  const ids = [...new Set(value.match(/[^\s,]+/g))];
  const found = ids.flatMap((id) => known.find((lesson) => lesson.id === id) ?? []);
  return found.length === ids.length ? found : [];
}

/** What is left out is not asked about: a set without a theme mixes them all. */
export interface PuzzleSet {
  rules: Rules;
  theme?: Theme | undefined;
  grade?: number | undefined;
  /** The number of its first puzzle. Default: 1. */
  from?: number | undefined;
  count?: number | undefined;
}

export interface NumberedPuzzle extends PuzzleEntry {
  /** Its place by id among all of the set's rules, theme and grade, from 1. Screen and paper both show it. */
  number: number;
}

/** A range of the puzzles that fit, easiest first. New puzzles get higher ids, so a number never changes. */
export function puzzlesIn({ rules, theme, grade, from = 1, count }: PuzzleSet): NumberedPuzzle[] {
  return puzzlesOf(rules)
    .filter((it) => it.theme === (theme ?? it.theme) && it.grade === (grade ?? it.grade))
    .map((puzzle, index) => ({ ...puzzle, number: index + 1 }))
    .slice(from - 1)
    .slice(0, count)
    .sort((one, other) => one.grade - other.grade);
}

/** The `puzzles` setting for a set, such as `oware.take.any.10` or `oware.take.1.7-9`, cut to the puzzles that exist. */
export function puzzleSetValue(set: PuzzleSet): string {
  const { rules, theme = "any", grade = "any", from = 1 } = set;
  const last = from - 1 + puzzlesIn(set).length;
  return [rules, theme, grade, from > 1 ? `${from}-${last}` : last].join(".");
}

/** The set that a `puzzles` setting names, unless it is a bad value or asks for more than exist. */
export function readPuzzleSet(value: string): PuzzleSet | undefined {
  const [, rules, theme, grade, from = "1", last] =
    value.match(/^([\w.-]+)\.(\w+)\.(\w+)\.(?:([1-9]\d*)-)?([1-9]\d*)$/) ?? [];
  if (!rules || !isRules(rules)) return undefined;
  const set = {
    rules,
    theme: THEMES.find((it) => it === theme),
    grade: GRADES.find((it) => String(it) === grade),
    from: Number(from),
    count: Number(last) - Number(from) + 1,
  };
  const isWhole = set.count > 0 && puzzleSetValue(set) === value.replace(".1-", ".");
  return isWhole ? { ...set, rules: ruleSet(rules).id } : undefined;
}

/** A `puzzles` setting as it is to be used beside `rules`. House rules get the same range of the puzzles true of them. */
export function puzzlesUnder(value: string, rules: Rules): string | undefined {
  const set = readPuzzleSet(value);
  if (!set || !hasHouseRules(rules)) return set && value;
  const own = { ...set, rules };
  return ruleSet(set.rules).oasis === ruleSet(rules).oasis && puzzlesIn(own).length > 0
    ? puzzleSetValue(own)
    : undefined;
}

export function assignedPuzzles(value: string): NumberedPuzzle[] {
  const set = readPuzzleSet(value);
  return set ? puzzlesIn(set) : [];
}

/** A piece of work that is done or not. */
export type Unit = LessonEntry | PuzzleEntry;

/** A unit as a set gives it. */
export type SetUnit = LessonEntry | NumberedPuzzle;

/** Whether a teacher has set something, be it only a game with a title. */
export const isTask = ({ task, heading, lesson, puzzles }: Partial<Settings>): boolean =>
  Boolean(task || heading || lesson || puzzles);

export const isLesson = (unit: Unit): unit is LessonEntry => "stages" in unit;

/** The settings that give a pupil some work. */
interface Assignment {
  rules: Rules;
  lesson?: string | undefined;
  puzzles?: string | undefined;
}

export function assignedUnits({ rules, lesson, puzzles }: Assignment): SetUnit[] {
  const lessons = (under: Rules) => (lesson ? assignedLessons(lesson, under) : []);
  // A pupil who turns to house rules in the middle of a task still has the task.
  const fitting = lessons(rules);
  return [...(fitting.length > 0 ? fitting : lessons(ruleSet(rules).base)), ...assignedPuzzles(puzzles ?? "")];
}
