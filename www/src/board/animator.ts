import type { Step } from "../engine/index.ts";

/** Whatever shows moves. A move is committed before the animator hears of it. */
export interface Animator {
  animate(before: readonly number[], steps: readonly Step[]): Promise<void>;
  skip(): void;
  /** Gives the pupil time to read before Tux moves. */
  linger(): Promise<void>;
}
