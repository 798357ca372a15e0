// What storage needs to know of a game being played.
import { type GameCore, type GameState, randomSeed } from "../engine/index.ts";
import type { Lineup } from "../settings/lineup.ts";

/** `aided`: with a hint or an undo. `borrowed`: some of its moves came from elsewhere, or from other players. */
export const MERITS = ["unaided", "aided", "borrowed"] as const;
export type Merit = (typeof MERITS)[number];

/** Ids sort by when their games began. */
export function newGameId(): string {
  return `${Date.now().toString(36).padStart(9, "0")}-${randomSeed().toString(36)}`;
}

export interface GameInPlay {
  id: string;
  readonly game: GameCore;
  readonly state: GameState;
  readonly lineup: Lineup;
  readonly merit: Merit;
  begin(game: GameCore, lineup: Lineup, identity: { id: string; merit: Merit }): void;
}
