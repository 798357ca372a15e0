// A class's results for one task, or for everything. It needs `init()` first.
import type { Task } from "../../features/hand-in/code.ts";
import { learn, lessons, names } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import {
  assignedUnits,
  type Course,
  courses,
  isLesson,
  lessonsOf,
  type PuzzleSet,
  puzzleSetValue,
  puzzlesIn,
  readPuzzleSet,
  type SetUnit,
  THEMES,
} from "../../settings/course.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { resultOf } from "../../storage/progress.ts";
import { type ClassPupil, withoutDoubles } from "./roll.ts";
import { type DatedTask, mergeResults, mergeTasks, type Results, taskKey } from "./sender.ts";

/** `unknown` was done before tries were counted. */
export const OUTCOMES = ["first", "after", "unknown", "undone"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** With more puzzles than this, a column is a whole theme. */
const MOST_SINGLE_PUZZLES = 12;
const [MOST_HARDEST, MOST_HARD_LESSONS] = [4, 2];

export interface Row {
  pupil: ClassPupil;
  results: Results;
  hasHandedIn: boolean;
}

/** A lesson, a puzzle, or all the puzzles of a theme. */
export interface Column {
  units: [SetUnit, ...SetUnit[]];
  isTheme: boolean;
}

export interface Report {
  task: Task | undefined;
  units: SetUnit[];
  columns: Column[];
  rows: Row[];
}

export const tasksOf = (pupils: readonly ClassPupil[]): DatedTask[] =>
  mergeTasks(pupils.flatMap(({ senders }) => senders.flatMap(({ tasks }) => tasks)));

/** Courses share lessons, so a task's game is one that has them all: its puzzles' if that does, or else the first. */
export function rulesOf({ lessons, puzzles }: Task): Course {
  const hasAll = (course: Course) => lessons.every((id) => lessonsOf(course).some((lesson) => lesson.id === id));
  return [readPuzzleSet(puzzles)?.rules ?? [], courses()].flat().find(hasAll) ?? "oware";
}

const unitsOf = (task: Task): SetUnit[] =>
  assignedUnits({ rules: rulesOf(task), lesson: task.lessons.join(), puzzles: task.puzzles });

export function markOf(unit: SetUnit, results: Results): { outcome: Outcome; tries: number } {
  const { isDone, firstTry, tries } = resultOf(unit, { ...results, toPractise: [] });
  if (!isDone) return { outcome: "undone", tries };
  return { outcome: firstTry ? "first" : tries > 0 ? "after" : "unknown", tries };
}

function isTouched(unit: SetUnit, results: Results): boolean {
  const { outcome, tries } = markOf(unit, results);
  return outcome !== "undone" || tries > 0;
}

export function tally(units: readonly SetUnit[], results: Results): Record<Outcome, number> {
  const counts = { first: 0, after: 0, unknown: 0, undone: 0 };
  for (const unit of units) counts[markOf(unit, results).outcome]++;
  return counts;
}

/** Whatever was assigned, or that anyone has tried. A puzzle has its number within its theme and grade. */
function everything(pupils: readonly ClassPupil[]): SetUnit[] {
  const all = mergeResults(pupils.flatMap(({ senders }) => senders.map(({ results }) => results)));
  const assigned = new Set(tasksOf(pupils).flatMap((task) => unitsOf(task).map(({ id }) => id)));
  const numbered = (rules: PuzzleSet["rules"]) => {
    const counts = new Map<string, number>();
    return puzzlesIn({ rules }).map((puzzle) => {
      const number = (counts.get(puzzle.theme + puzzle.grade) ?? 0) + 1;
      counts.set(puzzle.theme + puzzle.grade, number);
      return { ...puzzle, number };
    });
  };
  // Courses share some lessons.
  const units = new Map<SetUnit["id"], SetUnit>();
  for (const unit of courses().flatMap((rules) => [...lessonsOf(rules), ...numbered(rules)]))
    if (!units.has(unit.id) && (assigned.has(unit.id) || isTouched(unit, all))) units.set(unit.id, unit);
  return [...units.values()];
}

export function reportOf(pupils: readonly ClassPupil[], task: Task | undefined): Report {
  const assigned = task ? unitsOf(task) : [];
  const units = assigned.length > 0 ? assigned : everything(pupils);
  const rows = pupils.map((pupil) => {
    const results = mergeResults(pupil.senders.map((sender) => sender.results));
    // Any hand-in carries all that its pupil has done, whichever task it came from.
    const hasTask = (key: string) =>
      tasksOf([pupil]).some((each) => taskKey(each) === key) || assigned.some((unit) => isTouched(unit, results));
    return { pupil, results, hasHandedIn: task ? hasTask(taskKey(task)) : pupil.senders.length > 0 };
  });
  const puzzles = units.filter((unit) => "theme" in unit);
  const isByTheme = assigned.length === 0 || puzzles.length > MOST_SINGLE_PUZZLES;
  const single = (unit: SetUnit): Column => ({ units: [unit], isTheme: false });
  const themes = courses().flatMap((rules) =>
    THEMES.flatMap((theme): Column[] => {
      const own = puzzles.filter((puzzle) => puzzle.rules === rules && puzzle.theme === theme);
      const [first, ...others] = own.sort((one, other) => one.number - other.number);
      return first && isByTheme ? [{ units: [first, ...others], isTheme: true }] : own.map(single);
    }),
  );
  return { task, units, rows, columns: [...units.filter(isLesson).map(single), ...themes] };
}

export function headCount({ rows }: Report): { all: number; absent: ClassPupil[] } {
  const pupils = withoutDoubles(rows.map(({ pupil }) => pupil));
  const absent = rows.flatMap(({ pupil, hasHandedIn }) => (!hasHandedIn && pupils.includes(pupil) ? pupil : []));
  return { all: pupils.length, absent };
}

export interface Hard {
  unit: SetUnit;
  /** Of those whose tries are known. */
  tried: number;
  missed: number;
}

/** What most pupils got wrong at the first try. */
export function hardest({ units, rows }: Report): Hard[] {
  const all = units.map((unit) => {
    const misses = rows.flatMap(({ results }) => results.misses[unit.id] ?? []);
    const sum = misses.reduce((total, count) => total + count, 0);
    return { unit, tried: misses.length, missed: misses.filter(Boolean).length, sum };
  });
  const ranked = all
    .filter(({ missed }) => missed > 0)
    .sort((one, other) => other.missed - one.missed || one.tried - other.tried || other.sum - one.sum);
  // A lesson has several stages to slip in, so lessons would crowd out the puzzles.
  const crowding = ranked.filter(({ unit }) => isLesson(unit)).slice(MOST_HARD_LESSONS);
  return ranked.filter((each) => !crowding.includes(each)).slice(0, MOST_HARDEST);
}

/** The settings that open this unit alone, under the number that it has in the report. */
export function settingsOf(unit: SetUnit, task: Task | undefined): SettingTexts {
  if (isLesson(unit)) return { rules: unit.rules, lesson: unit.id };
  const { rules, theme, grade } = readPuzzleSet(task?.puzzles ?? "") ?? unit;
  return { puzzles: puzzleSetValue({ rules, theme, grade, from: unit.number, count: 1 }) };
}

/** A lesson's title, or a puzzle's theme. */
export function skillName(unit: SetUnit, language: Language): string {
  return isLesson(unit) ? (lessons[language][unit.id]?.title ?? unit.id) : learn[language].themes[unit.theme];
}

export function taskName(task: Task, language: Language): string {
  const { themes, puzzles, grades, lessonsName } = learn[language];
  const units = unitsOf(task);
  const titles = units.filter(isLesson).map((unit) => skillName(unit, language));
  const { theme, grade = 0, from = 1, count = 0 } = readPuzzleSet(task.puzzles) ?? {};
  const parts = [
    task.title || (units[0] && rulesName(units[0].rules, language)),
    titles.length > 2 ? `${lessonsName} (${titles.length})` : titles.join(", "),
    count > 0 && `${theme ? themes[theme] : puzzles} ${count > 1 ? `${from}–${from + count - 1}` : from}`,
    grades[grade - 1],
  ];
  return parts.filter(Boolean).join(" · ");
}

/** The highest of Tux's levels beaten, such as "Oware 3". */
export function levelsBeaten({ levels }: Results, language: Language): string {
  const games = Object.entries(names[language].rules) as [keyof typeof levels, string][];
  return games.flatMap(([rules, name]) => (levels[rules] ? `${name} ${levels[rules]}` : [])).join(", ");
}
