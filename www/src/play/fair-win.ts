import type { GameState, Outcome } from "../engine/index.ts";
import { ownSide, tuxSide } from "../settings/lineup.ts";
import type { Progress } from "../storage/progress.ts";
import type { GameInPlay } from "../storage/saved-game.ts";

/** The outcome, unless the game was given up or stopped: those endings earn nothing. */
export function playedOut({ outcome }: GameState): Outcome | undefined {
  return outcome?.reason === "resigned" || outcome?.reason === "counted" ? undefined : outcome;
}

/** Call it when a game ends. A level is beaten only by an unaided win from the usual start. */
export function recordFairWin({ game, lineup, state, merit }: GameInPlay, progress: Progress): void {
  const isWin = tuxSide(lineup) && playedOut(state)?.winner === ownSide(lineup);
  if (isWin && merit === "unaided" && game.start().isUsual) progress.add({ levels: { [state.rules]: lineup.level } });
}
