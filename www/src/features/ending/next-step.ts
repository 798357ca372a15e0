// What Tux makes of a finished game against him, and what he proposes. Plain data, for the ending to show.
import { lessonFor } from "../../engine/index.ts";
import { type NotCounted, whyNotCounted } from "../../play/fair-win.ts";
import { ownSide, tuxSide } from "../../settings/lineup.ts";
import { isLocked } from "../../settings/locks.ts";
import { LEVELS } from "../../settings/table.ts";
import { withSaved } from "../../storage/saved-game.ts";
import type { Host } from "../screen.ts";

export interface NextStep {
  remark: "beaten" | "champion" | "well-played" | NotCounted | "drawn" | "good-try" | "easier" | "lesson";
  /** The level of the next game. */
  level: number;
  /** The id of a lesson on what lost the game. */
  lesson?: string;
}

const RECENT_GAMES = 10;

/** Whether the game that the pupil finished before this one, at these rules, was also lost to Tux at this level. */
function hasLostTwice({ pupil: { games }, match }: Host<"match" | "pupil">): boolean {
  const others = games.all().filter(({ id, isOver, lineup }) => isOver && id !== match.id && tuxSide(lineup));
  for (const { id, lineup } of others.slice(0, RECENT_GAMES)) {
    const saved = games.get(id);
    const state = saved && withSaved(saved, (each) => each.state());
    if (state?.rules !== match.state.rules) continue;
    return lineup.level === match.lineup.level && state.outcome?.winner === tuxSide(lineup);
  }
  return false;
}

export function nextStep(host: Host<"match" | "pupil">): NextStep {
  const { match, pupil, settings } = host;
  const { lineup, state } = match;
  const { level } = lineup;
  const mayChange = !isLocked(settings, "level");
  if (state.outcome?.winner === "draw") return { remark: "drawn", level };

  if (state.outcome?.winner === ownSide(lineup)) {
    const isLast = level === LEVELS.length;
    const hindrance = whyNotCounted(match);
    // A level that is still to be beaten is offered again, so that the next win can count.
    if (hindrance && (pupil.progress.read().levels[state.rules] ?? 0) < level) return { remark: hindrance, level };
    const remark = hindrance ? "well-played" : isLast ? "champion" : "beaten";
    return { remark, level: mayChange && !isLast ? level + 1 : level };
  }

  if (mayChange && level > 1 && hasLostTwice(host)) return { remark: "easier", level: level - 1 };
  const lesson = lessonFor(match.game.toLink(), ownSide(lineup) ?? "south");
  return lesson ? { remark: "lesson", level, lesson } : { remark: "good-try", level };
}
