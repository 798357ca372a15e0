import { randomSeed, type Side, think } from "../../engine/index.ts";
import type { Lineup } from "../../settings/lineup.ts";
import type { Player } from "./player.ts";

/** He keeps one seed for the game, so that a move taken back and played again gets the same answer. */
export function tuxPlayer({ level }: Lineup, side: Side): Player {
  const seed = randomSeed();
  return {
    isHere: false,
    allowsHelp: true,
    chooseMove: (line, signal) => think({ kind: "level", line, level, seed }, { signal }),
    answerOffer: (ending, line, signal) =>
      ending === "agreed-cycle" ? think({ kind: "cycle", line, tux: side }, { signal }) : undefined,
  };
}
