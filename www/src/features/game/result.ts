// A finished game, as far as the first screen knows it. `features/ending` shows it, and arrives later.

import type { TemplateResult } from "lit/html.js";
import type { Outcome } from "../../engine/index.ts";
import { type Lineup, ownSide } from "../../settings/lineup.ts";

export interface Ending {
  /** All that it says, for Tux's voice and a screen reader. */
  words: string;
  render(board: HTMLElement): TemplateResult;
}

/** Tux is on the pupil's side: glad of their wins, and never of his own. */
export const MOODS = { win: "cheering", loss: "encouraging", draw: "happy" } as const;

export type OwnOutcome = keyof typeof MOODS;

/** Between two players at one board, somebody here has won. */
export const ownOutcome = ({ winner }: Outcome, lineup: Lineup): OwnOutcome =>
  winner === "draw" ? "draw" : winner === (ownSide(lineup) ?? winner) ? "win" : "loss";
