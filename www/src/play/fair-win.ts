// Which wins over Tux beat his level.
import type { GameState, Outcome } from "../engine/index.ts";
import { ownSide, tuxSide } from "../settings/lineup.ts";
import type { Progress } from "../storage/progress.ts";
import type { Help } from "../storage/saved-game.ts";
import type { Match } from "./match.ts";

/** The outcome, unless the game was given up or stopped: those endings earn nothing. */
export function playedOut({ outcome }: GameState): Outcome | undefined {
  return outcome?.reason === "resigned" || outcome?.reason === "counted" ? undefined : outcome;
}

/** `help` is of a kind that was not stored, such as moves that a link gave. */
export type NotCounted = "ended-early" | "handicap" | "other-start" | "borrowed" | Help | "help";

/** A level is beaten only by an unaided game from the usual start, played to its end. A clock only makes it harder. */
export function whyNotCounted({ game, state, merit, help }: Match): NotCounted | undefined {
  const { handicap, isUsual } = game.start();
  if (!isUsual) return handicap ? "handicap" : "other-start";
  if (state.outcome && !playedOut(state)) return "ended-early";
  if (merit === "borrowed") return merit;
  return merit === "aided" ? (help ?? "help") : undefined;
}

/** If the game has beaten a higher level than ever, returns the one before. */
export function recordFairWin(match: Match, progress: Progress): number | undefined {
  const { lineup, state } = match;
  if (!tuxSide(lineup) || state.outcome?.winner !== ownSide(lineup)) return undefined;
  // Any win of the pupil's own adds a daisy to their plant, even one that beats no level.
  if (playedOut(state) && match.merit !== "borrowed") progress.addWins(state.rules, match.id);
  if (whyNotCounted(match)) return undefined;
  const before = progress.read().levels[state.rules] ?? 0;
  progress.add({ levels: { [state.rules]: lineup.level } });
  return lineup.level > before ? before : undefined;
}
