import type { CycleVerdict, EarlyEnd, Line, Side } from "../../engine/index.ts";
import type { Lineup, Offer } from "../../settings/lineup.ts";

/** Whoever plays one side of a match. A promise is dropped when its `signal` aborts. */
export interface Player {
  /** Whether the presses on this device are this player's. */
  readonly isHere: boolean;
  /** Whether the other player may have advice and take moves back while the game lasts. */
  readonly allowsHelp: boolean;
  /** An ending that this player has offered, and that waits for an answer. */
  readonly offer?: Offer;
  /** What is stored of this player. */
  readonly stored?: Partial<Lineup>;
  /** Without it, the match waits for a press or for a link. */
  chooseMove?(line: Line, signal: AbortSignal): Promise<number>;
  /** Without an answer, the offer is put to the people at the board. After `later`, the game goes on meanwhile. */
  answerOffer?(ending: EarlyEnd, line: Line, signal: AbortSignal): Promise<CycleVerdict> | "later" | undefined;
  /** Whether ending a cycle can be put to this player, with `turn` to move. Without it, it can. */
  takesOffers?(turn: Side): boolean;
  /** A move or an ending was made here, or this player's offer was turned down. */
  hear?(event: "acted" | "declined"): void;
}
