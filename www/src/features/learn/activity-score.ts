// The mark for an activity, by what the teacher set.
import { GameCore } from "../../engine/index.ts";
import { courseOf, puzzleSetValue } from "../../settings/course.ts";
import { LEVELS, type Settings, startingGame } from "../../settings/settings.ts";
import { score } from "../../storage/progress.ts";
import type { Store } from "../../storage/store.ts";
import type { Match } from "../game/match.ts";

export type Score = ReturnType<typeof score>;

const PERCENT_FOR = { south: 100, draw: 50, north: 0 };

/** `given` is what the teacher set, and not what the pupil may have chosen since. */
export function activityScore(store: Store, given: Partial<Settings>, match: Match): Score {
  const { state } = match;
  const { rules = state.rules, lesson, puzzles, level } = given;
  if (lesson || puzzles) return score(store, { rules, lesson, puzzles, level: 1 });

  const outcome = match.merit === "borrowed" ? undefined : state.outcome;
  const isComplete = outcome !== undefined;
  const { game, position, seeds, opponent = game ? "human" : undefined } = given;
  if (opponent === "human") return { percent: isComplete ? 100 : 0, isComplete };
  if (opponent || level || game || position || seeds) {
    const result = outcome && isAsSet(match, { rules, ...given }) ? PERCENT_FOR[outcome.winner] : 0;
    const climbed = level && !game && !position ? score(store, { rules, level }).percent : 0;
    return { percent: Math.max(result, climbed), isComplete };
  }

  const everything = [{ lesson: "all" }, { puzzles: puzzleSetValue({ rules: courseOf(rules) }) }, {}];
  const percents = everything.map((part) => score(store, { rules, level: LEVELS.length, ...part }).percent);
  return { percent: Math.ceil(percents.reduce((sum, percent) => sum + percent) / percents.length), isComplete };
}

/** Whether this is the game that was set, against Tux at its level or above. On a full board either player may start. */
function isAsSet({ game, players }: Match, given: Partial<Settings> & Pick<Settings, "rules">): boolean {
  const played = game.line();
  const first = played.start.endsWith("N") ? "north" : "south";
  const set = given.game ? GameCore.fromLink(given.game) : startingGame({ ...given, first });
  const { rules, start, moves } = set.line();
  set.free();
  const isSameGame = played.rules === rules && played.start === start && played.moves.startsWith(moves);
  return isSameGame && players.opponent === "tux" && players.level >= (given.level ?? 1);
}
