// The way through a game: its basic lessons, and then Tux's levels, puzzles and strategy in turn.
import type { LessonEntry, Rules } from "../../engine/index.ts";
import { lessonsOf, type PuzzleSet, puzzlesIn, type Unit } from "../../settings/course.ts";
import { type Achievements, countDone, resultOf } from "../../storage/progress.ts";

export type Stop = { isDone: boolean; stars: number } & (
  | { kind: "lesson"; lesson: LessonEntry }
  | { kind: "puzzles"; set: PuzzleSet & { grade: number } }
  | { kind: "level"; rules: Rules; level: number }
);

const PUZZLES_AT_A_STOP = 5;

export const countStars = (units: readonly Unit[], achieved: Achievements): number =>
  units.filter((unit) => resultOf(unit, achieved).firstTry).length;

export function pathOf(rules: Rules, achieved: Achievements): Stop[] {
  const earned = (units: Unit[]) => ({
    isDone: countDone(units, achieved) === units.length,
    stars: countStars(units, achieved),
  });
  const lessons = (part: LessonEntry["part"]): Stop[] =>
    lessonsOf(rules).flatMap((lesson) => (lesson.part === part ? { kind: "lesson", lesson, ...earned([lesson]) } : []));
  // House rules may leave a grade with no puzzles.
  const puzzles = (grade: number): Stop[] => {
    const set = { rules, grade, count: PUZZLES_AT_A_STOP };
    const units = puzzlesIn(set);
    return units.length > 0 ? [{ kind: "puzzles", set, ...earned(units) }] : [];
  };
  const beaten = achieved.levels[rules] ?? 0;
  const levels = (...numbers: number[]): Stop[] =>
    numbers.map((level) => ({ kind: "level", rules, level, isDone: level <= beaten, stars: 0 }));
  const early = [lessons("basics"), levels(1), puzzles(1), levels(2), puzzles(2), levels(3)];
  return [...early, lessons("strategy"), levels(4), puzzles(3), levels(5, 6), puzzles(4), levels(7, 8, 9, 10)].flat();
}

export const nextStop = (stops: readonly Stop[]): Stop | undefined => stops.find(({ isDone }) => !isDone);

export const lessonStops = (path: readonly Stop[], part: LessonEntry["part"]): (Stop & { kind: "lesson" })[] =>
  path.flatMap((stop) => (stop.kind === "lesson" && stop.lesson.part === part ? stop : []));
