import type { Step } from "../engine/index.ts";

/**
 * Hears of each step once it can be seen: of a seed or a capture as it arrives, of any other as it begins.
 * Steps that are skipped, or have no time to be watched, go untold.
 */
export type StepListener = (step: Step, index: number) => void;

/** Whatever shows moves. A move is committed before the animator hears of it. */
export interface Animator {
  animate(before: readonly number[], steps: readonly Step[], onStep?: StepListener): Promise<void>;
  skip(): void;
  /** Gives the pupil time to read before Tux moves. */
  linger(): Promise<void>;
}
