// What a teacher's locks forbid.
import { type Line, startOf } from "../engine/index.ts";
import type { Lineup } from "./lineup.ts";
import { startingLine } from "./read.ts";
import { type Lockable, SETTINGS, type Settings } from "./table.ts";

export function isLocked(settings: Settings, name: Lockable): boolean {
  const holdsRules = (each: Lockable) => SETTINGS[each].lock === "with-rules" && settings[each] !== undefined;
  return settings.lock.includes(name) || (name === "rules" && settings.lock.some(holdsRules));
}

/** Whether the teacher has fixed the seeds that a game starts with. */
export const isBoardLocked = (settings: Settings): boolean =>
  settings.lock.some((name) => SETTINGS[name].lock === "with-rules");

/** An opened game is between two people, unless it says otherwise or the teacher does. */
export function lineupWithin(wanted: Partial<Lineup>, settings: Settings): Lineup {
  return {
    ...wanted,
    opponent: isLocked(settings, "opponent") ? settings.opponent : (wanted.opponent ?? "human"),
    level: isLocked(settings, "level") ? settings.level : (wanted.level ?? settings.level),
  };
}

/** Under a locked opponent, Tux would take the friend's place. */
export const allowsFriend = (settings: Settings): boolean => lineupWithin({}, settings).opponent === "human";

/** Whether `line` has the rules and the start that the teacher has locked, if any. */
export function keepsLocks(line: Line, settings: Settings): boolean {
  const [wanted, found] = [startOf(startingLine(settings)), startOf(line)];
  const rules = line.rules === settings.rules;
  const pits = rules && String(wanted.pits) === String(found.pits);
  const seeds = wanted.seeds ? rules && wanted.seeds === found.seeds : pits;
  const handicap = JSON.stringify(wanted.handicap) === JSON.stringify(found.handicap);
  const first = wanted.first === found.first;
  const kept: Partial<Record<Lockable, boolean>> = { rules, seeds, first, handicap, position: pits && first };
  return settings.lock.every((name) => kept[name] ?? true);
}
