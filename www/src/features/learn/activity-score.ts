// The mark for an activity, by what the teacher set.
import { compareLines, lineOfLink, type Outcome } from "../../engine/index.ts";
import { sum } from "../../engine/sum.ts";
import { playedOut } from "../../play/fair-win.ts";
import type { Match } from "../../play/match.ts";
import { assignedLessons, assignedUnits, courses, isLesson, puzzlesIn, type Unit } from "../../settings/course.ts";
import { type Lineup, ownSide, tuxSide } from "../../settings/lineup.ts";
import { startingLine } from "../../settings/read.ts";
import { LEVELS, type Settings } from "../../settings/table.ts";
import { type Achievements, type Result, resultOf } from "../../storage/progress.ts";

export interface Score {
  percent: number;
  isComplete: boolean;
}

/** How a lesson or a puzzle has gone. */
export interface UnitResult extends Result {
  kind: "lesson" | "puzzle";
  id: Unit["id"];
}

/** What a right answer earns at the first try, at the second, and later. A lesson is for learning, so slips cost less. */
const PERCENT_BY_TRY = { puzzle: [100, 50, 25], lesson: [100, 50] };

const mean = (numbers: readonly number[]): number => sum(numbers) / (numbers.length || 1);

const percentFor = ({ winner }: Outcome, lineup: Lineup): number =>
  winner === "draw" ? 50 : winner === ownSide(lineup) ? 100 : 0;

/** What was done before tries were counted keeps its full mark. */
function percentOf(results: readonly UnitResult[]): number {
  const earned = ({ kind, tries }: UnitResult) => PERCENT_BY_TRY[kind].slice(0, tries || 1).pop() ?? 0;
  return Math.floor(mean(results.map((each) => (each.isDone ? earned(each) : 0))));
}

const resultsOf = (units: readonly Unit[], achieved: Achievements): UnitResult[] =>
  units.map((unit) => ({ kind: isLesson(unit) ? "lesson" : "puzzle", id: unit.id, ...resultOf(unit, achieved) }));

/** The lessons and puzzles that were set or, where none were, the puzzles that the pupil has tried. */
export function unitResults(achieved: Achievements, given: Partial<Settings>, { state }: Match): UnitResult[] {
  const assigned = assignedUnits({ rules: state.rules, ...given });
  if (assigned.length > 0) return resultsOf(assigned, achieved);
  const puzzles = courses().flatMap((rules) => puzzlesIn({ rules }));
  return resultsOf(puzzles, achieved).filter(({ isDone, tries }) => isDone || tries > 0);
}

/**
 * `given` is what the teacher set, and not what the pupil may have chosen since. A platform may close a completed
 * attempt, so it is complete only once the mark cannot rise.
 */
export function activityScore(achieved: Achievements, given: Partial<Settings>, match: Match): Score {
  const { state, lineup } = match;
  const { rules = state.rules, level } = given;
  if (assignedUnits({ rules, ...given }).length > 0) {
    const results = unitResults(achieved, given, match);
    return { percent: percentOf(results), isComplete: results.every(({ isDone }) => isDone) };
  }

  const climbedTo = (top: number) => Math.floor((100 * Math.min(achieved.levels[rules] ?? 0, top)) / top);
  const outcome = match.merit === "borrowed" ? undefined : playedOut(state);
  const { game, position, seeds, handicap, opponent = game ? "human" : undefined } = given;
  if (opponent === "human") {
    const isComplete = outcome !== undefined && (!tuxSide(lineup) || outcome.winner === ownSide(lineup));
    return { percent: isComplete ? 100 : 0, isComplete };
  }
  if (opponent || level || game || position || seeds || (handicap ?? "none") !== "none") {
    const result = outcome && isAsSet(match, { rules, ...given }) ? percentFor(outcome, lineup) : 0;
    const climbed = level && !game && !position ? climbedTo(level) : 0;
    const percent = Math.max(result, climbed);
    return { percent, isComplete: percent === 100 };
  }

  const course = [assignedLessons("all", rules), puzzlesIn({ rules })];
  const parts = course.filter((units) => units.length > 0).map((units) => resultsOf(units, achieved));
  const climb = climbedTo(LEVELS.length);
  return {
    percent: Math.ceil(mean([...parts.map(percentOf), climb])),
    isComplete: climb === 100 && parts.flat().every(({ isDone }) => isDone),
  };
}

/** Whether this is the game that was set, against Tux at its level or above. On a full board either player may start. */
function isAsSet({ game, lineup }: Match, given: Partial<Settings> & Pick<Settings, "rules">): boolean {
  const played = game.line();
  const set = given.game ? lineOfLink(given.game) : startingLine({ ...given, first: game.start().first });
  const isSameGame = ["same", "later"].includes(compareLines(played, set));
  return isSameGame && tuxSide(lineup) !== undefined && lineup.level >= (given.level ?? 1);
}
