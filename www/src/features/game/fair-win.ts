import { startPosition } from "../../engine/index.ts";
import { addProgress } from "../../storage/progress.ts";
import type { Store } from "../../storage/store.ts";
import type { Match } from "./match.ts";

/** Watches `match` for as long as it lives. A level is beaten only by an unaided win from the usual start. */
export function recordFairWins(match: Match, store: Store): void {
  match.listen((change) => {
    const { players, state, merit } = match;
    const isWin = change === "acted" && players.opponent === "tux" && state.outcome?.winner === "south";
    if (!isWin || merit !== "unaided") return;
    const { rules, start } = match.game.line();
    const isUsual = [false, true].some((isNorthFirst) => start === startPosition(rules, undefined, isNorthFirst));
    if (isUsual) addProgress(store, { levels: { [rules]: players.level } });
  });
}
