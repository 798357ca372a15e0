// A class's results for one task, or for everything. It needs `init()` first.

import type { Rules } from "../../engine/index.ts";
import { sum } from "../../engine/sum.ts";
import { type Task, taskKey, taskOf } from "../../features/hand-in/task.ts";
import {
  assignedUnits,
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
import { readSettings } from "../../settings/read.ts";
import type { SettingTexts } from "../../settings/table.ts";
import type { TaskGame } from "../../storage/formats/class-lists.ts";
import { type Achievements, mergeResults, resultOf } from "../../storage/progress.ts";
import type { ClassPupil, SchoolClass } from "../gradebook/gradebook.ts";
import { groupBy } from "../gradebook/group-by.ts";
import { type DatedTask, type Filed, gamesWithout } from "../gradebook/hand-ins.ts";

/** `unknown` was done before tries were counted. */
const OUTCOMES = ["first", "after", "unknown", "undone"] as const;
type Outcome = (typeof OUTCOMES)[number];
export type UnitMark = { outcome: Outcome; tries: number };

/** With more puzzles than this, a column is a whole theme. */
const MOST_SINGLE_PUZZLES = 12;
const [MOST_HARDEST, MOST_HARD_LESSONS] = [4, 2];

export interface PupilRow {
  pupil: ClassPupil;
  results: Achievements;
  games: TaskGame[];
  /** This pupil sent this task. */
  hasHandedIn: boolean;
}

export interface ClassTask extends DatedTask {
  key: string;
  /** Those of its link, if it was set on this device. */
  settings?: SettingTexts;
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
  rows: PupilRow[];
}

/** Those set to the class, and any others that its pupils have handed in. The latest comes first. */
export function tasksOf({ tasks }: SchoolClass, handIns: readonly Filed[]): ClassTask[] {
  const set = tasks.map(({ time, settings }) => ({
    ...taskOf({ rules: "oware", ...readSettings(settings).given }),
    time,
    settings,
  }));
  const sent = handIns.flatMap((each) => each.tasks).sort((one, other) => one.time - other.time);
  const all = [...groupBy<DatedTask, string>([...set, ...sent], taskKey)].map(([key, same]) => {
    const rules = same.find((each) => each.rules)?.rules ?? "";
    return { ...(same[0] as DatedTask), rules, key };
  });
  return all.sort((one, other) => other.time - one.time);
}

/** Nothing, for the rules of a later release. */
export const knownRules = (rules: string): Rules | undefined => readSettings({ rules }).given.rules;

/** A code of version 1 names no rules. Its game is one that has all its lessons: its puzzles' if that does, or the first. */
export function rulesOf({ rules, lessons, puzzles }: Task): Rules {
  const hasAll = (course: Rules) => lessons.every((id) => lessonsOf(course).some((lesson) => lesson.id === id));
  return knownRules(rules) ?? [readPuzzleSet(puzzles)?.rules ?? [], courses()].flat().find(hasAll) ?? "oware";
}

export const unitsOf = (task: Task): SetUnit[] =>
  assignedUnits({ rules: rulesOf(task), lesson: task.lessons.join(), puzzles: task.puzzles });

export function markOf(unit: SetUnit, results: Achievements): UnitMark {
  const { isDone, firstTry, tries } = resultOf(unit, results);
  if (!isDone) return { outcome: "undone", tries };
  return { outcome: firstTry ? "first" : tries > 0 ? "after" : "unknown", tries };
}

function isTouched(unit: SetUnit, results: Achievements): boolean {
  const { outcome, tries } = markOf(unit, results);
  return outcome !== "undone" || tries > 0;
}

export function tally(units: readonly SetUnit[], results: Achievements): Record<Outcome, number> {
  const counts = { first: 0, after: 0, unknown: 0, undone: 0 };
  for (const unit of units) counts[markOf(unit, results).outcome]++;
  return counts;
}

/** `unknown` is left out unless somebody has it. */
export const outcomesIn = (units: readonly SetUnit[], rows: readonly PupilRow[]): Outcome[] =>
  OUTCOMES.filter((each) => each !== "unknown" || rows.some(({ results }) => tally(units, results).unknown > 0));

/** Whatever was assigned, or that anyone has tried. A puzzle has its number within its theme and grade. */
function everything(rows: readonly PupilRow[], handIns: readonly Filed[]): SetUnit[] {
  const all = mergeResults(rows.map(({ results }) => results));
  const tasks = new Map(handIns.flatMap((each) => each.tasks).map((task) => [taskKey(task), task]));
  const assigned = new Set([...tasks.values()].flatMap((task) => unitsOf(task).map(({ id }) => id)));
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

const sums = new WeakMap<Achievements, { of: Achievements[]; sum: Achievements }>();

/** A hand-in carries all that its pupil has done, whichever task it was for. The sum is kept until they change. */
function resultsIn(handIns: readonly Filed[]): Achievements {
  const all = handIns.map(({ results }) => results);
  const known = all[0] && sums.get(all[0]);
  if (known?.of.length === all.length && known.of.every((each, index) => each === all[index])) return known.sum;
  const merged = mergeResults(all);
  if (all[0]) sums.set(all[0], { of: all, sum: merged });
  return merged;
}

/** A hand-in repeats its profile's earlier games, but only the last ten, and only those played on that tablet. */
function gamesIn(ofProfile: readonly Filed[]): TaskGame[] {
  const all: TaskGame[] = [];
  for (const { games } of ofProfile) all.push(...gamesWithout(games, all));
  return all;
}

export function rowOf(pupil: ClassPupil, own: readonly Filed[], task: Task | undefined): PupilRow {
  const key = task && taskKey(task);
  const sent = own.filter(({ tasks }) => !key || tasks.some((each) => taskKey(each) === key));
  const games = [...groupBy(sent, ({ sender }) => sender.profileId).values()].flatMap(gamesIn);
  return { pupil, results: resultsIn(own), games, hasHandedIn: sent.length > 0 };
}

export function reportOf(pupils: readonly ClassPupil[], handIns: readonly Filed[], task: Task | undefined): Report {
  const byPupil = groupBy(handIns, ({ owner }) => owner);
  const rows = pupils.map((pupil) => rowOf(pupil, byPupil.get(pupil.id) ?? [], task));
  const units = task ? unitsOf(task) : everything(rows, handIns);
  const puzzles = units.filter((unit) => "theme" in unit);
  const isByTheme = !task || puzzles.length > MOST_SINGLE_PUZZLES;
  const single = (unit: SetUnit): Column => ({ units: [unit], isTheme: false });
  const themes = [...new Set(puzzles.map(({ rules }) => rules))].flatMap((rules) =>
    THEMES.flatMap((theme): Column[] => {
      const own = puzzles.filter((puzzle) => puzzle.rules === rules && puzzle.theme === theme);
      const [first, ...others] = own.sort((one, other) => one.number - other.number);
      return first && isByTheme ? [{ units: [first, ...others], isTheme: true }] : own.map(single);
    }),
  );
  return { task, units, rows, columns: [...units.filter(isLesson).map(single), ...themes] };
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
    const misses = rows.flatMap(({ results, hasHandedIn }) => (hasHandedIn ? (results.misses[unit.id] ?? []) : []));
    return { unit, tried: misses.length, missed: misses.filter(Boolean).length, slips: sum(misses) };
  });
  const ranked = all
    .filter(({ missed }) => missed > 0)
    .sort((one, other) => other.missed - one.missed || one.tried - other.tried || other.slips - one.slips);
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
