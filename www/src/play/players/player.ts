import type { CycleVerdict, Line } from "../../engine/index.ts";

/** Whoever plays one side of a match. A promise is dropped when its `signal` aborts. */
export interface Player {
  /** Whether the presses on this device are this player's. */
  readonly isHere: boolean;
  /** Without it, the match waits for a press. */
  chooseMove?(line: Line, signal: AbortSignal): Promise<number>;
  /** Without it, the offer is put to the people at the board. */
  answerCycle?(line: Line, signal: AbortSignal): Promise<CycleVerdict>;
}
