// A finished game, as far as the first screen knows it. `features/ending` shows it, and arrives later.

import type { TemplateResult } from "lit/html.js";
import type { Outcome } from "../../engine/index.ts";
import { describeResult } from "../../play/narration.ts";
import type { Host } from "../screen.ts";
import { newGameButton, undoButton } from "./buttons.ts";
import type { Footer } from "./footer.ts";

export interface Ending {
  /** All that it says, for Tux's voice and a screen reader. */
  words: string;
  render(board: HTMLElement): TemplateResult;
}

export function plainResult(host: Host<"match">, outcome: Outcome): Footer {
  const text = describeResult(outcome, host.match.lineup, host.language);
  return { text, slots: [undoButton(host), false, newGameButton(host)] };
}
