// The mark for an activity, by what the teacher set.

import type { Outcome } from "../../engine/index.ts";
import { compareLines, lineOfLink } from "../../engine/index.ts";
import { courseOf, puzzleSetValue } from "../../settings/course.ts";
import type { Lineup } from "../../settings/lineup.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { startingLine } from "../../settings/read.ts";
import type { Settings } from "../../settings/table.ts";
import { LEVELS } from "../../settings/table.ts";
import type { Achievements } from "../../storage/progress.ts";
import { score } from "../../storage/progress.ts";
import type { Match } from "../game/match.ts";

export type Score = ReturnType<typeof score>;

const percentFor = ({ winner }: Outcome, lineup: Lineup): number =>
  winner === "draw" ? 50 : winner === ownSide(lineup) ? 100 : 0;

/** `given` is what the teacher set, and not what the pupil may have chosen since. */
export function activityScore(achieved: Achievements, given: Partial<Settings>, match: Match): Score {
  const { state } = match;
  const { rules = state.rules, lesson, puzzles, level } = given;
  if (lesson || puzzles) return score(achieved, { rules, lesson, puzzles, level: 1 });

  const outcome = match.merit === "borrowed" ? undefined : state.outcome;
  const isComplete = outcome !== undefined;
  const { game, position, seeds, opponent = game ? "human" : undefined } = given;
  if (opponent === "human") return { percent: isComplete ? 100 : 0, isComplete };
  if (opponent || level || game || position || seeds) {
    const result = outcome && isAsSet(match, { rules, ...given }) ? percentFor(outcome, match.lineup) : 0;
    const climbed = level && !game && !position ? score(achieved, { rules, level }).percent : 0;
    return { percent: Math.max(result, climbed), isComplete };
  }

  const everything = [{ lesson: "all" }, { puzzles: puzzleSetValue({ rules: courseOf(rules) }) }, {}];
  const percents = everything.map((part) => score(achieved, { rules, level: LEVELS.length, ...part }).percent);
  return { percent: Math.ceil(percents.reduce((sum, percent) => sum + percent) / percents.length), isComplete };
}

/** Whether this is the game that was set, against Tux at its level or above. On a full board either player may start. */
function isAsSet({ game, lineup }: Match, given: Partial<Settings> & Pick<Settings, "rules">): boolean {
  const played = game.line();
  const set = given.game ? lineOfLink(given.game) : startingLine({ ...given, first: game.start().first });
  const isSameGame = ["same", "later"].includes(compareLines(played, set));
  return isSameGame && tuxSide(lineup) !== undefined && lineup.level >= (given.level ?? 1);
}
