// The choices that lead to a new game, within the teacher's locks.
import type { Rules } from "../engine/index.ts";
import { isByLink, tuxSide } from "../settings/lineup.ts";
import { isBoardLocked, isLocked } from "../settings/locks.ts";
import { LOCKABLE, type Settings } from "../settings/table.ts";
import type { Match } from "./match.ts";

function withinLocks(choices: Partial<Settings>, settings: Settings): Partial<Settings> {
  const locked: string[] = LOCKABLE.filter((name) => isLocked(settings, name));
  if (isBoardLocked(settings)) locked.push("seeds", "position", "handicap");
  return Object.fromEntries(Object.entries(choices).filter(([name]) => !locked.includes(name)));
}

/** Those of another game like the one on the board. */
export function choicesLike({ game, lineup, clock }: Match, settings: Settings): Partial<Settings> {
  const { rules, start } = game.line();
  const { seeds, first, handicap, isUsual } = game.start();
  // The seat that a friend's link gave was for that game.
  const seat = isByLink(lineup) && settings.game ? "south" : lineup.seat;
  const board = seeds ? { seeds: isUsual ? undefined : seeds, first, position: undefined } : { seeds, position: start };
  const players = { opponent: lineup.opponent, seat, ...(tuxSide(lineup) && { level: lineup.level }) };
  const terms = {
    handicap: handicap ? `${handicap.side}-${handicap.seeds}` : "none",
    ...(clock && { clock: clock.control }),
  };
  return withinLocks({ rules, ...board, ...players, ...terms }, settings);
}

/**
 * Those of the usual game of `rules`, against Tux at `level` if there is one. There are none if the board shows that
 * game already. Without a level, a game that the page or the link came with stays too.
 */
export function choicesForUsualGame(
  { game, state, lineup }: Match,
  settings: Settings,
  given: Partial<Settings>,
  rules: Rules,
  level?: number,
): Partial<Settings> | undefined {
  if (!level && (given.game || given.position || given.seat)) return undefined;
  const { seeds, isUsual } = game.start();
  const usualBoard = { rules, position: undefined, seeds: undefined, handicap: "none" };
  const seat = isByLink(settings) ? undefined : settings.seat;
  const choices = withinLocks({ ...usualBoard, ...(level && { opponent: "tux", level, seat }) }, settings);
  const isOtherBoard = "position" in choices && !(level && choices.handicap ? isUsual : seeds);
  const isOtherLevel = choices.level && choices.opponent && !(tuxSide(lineup) && lineup.level === level);
  const isOtherGame = (choices.rules && state.rules !== rules) || isOtherBoard || isOtherLevel;
  return isOtherGame || (level && state.outcome) ? choices : undefined;
}
