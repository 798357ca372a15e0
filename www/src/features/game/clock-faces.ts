// The times beside the players' names.

import type { BoardProps } from "../../board/props.ts";
import type { Side } from "../../engine/index.ts";
import type { Match } from "../../play/match.ts";
import { tuxSide } from "../../settings/lineup.ts";
import { SIDES } from "../../settings/table.ts";

const LOW_SECONDS = 20;

export class ClockFaces {
  readonly #match: Match;
  readonly #redraw: () => void;
  #nextSecond: ReturnType<typeof setTimeout> | undefined;

  constructor(match: Match, redraw: () => void) {
    this.#match = match;
    this.#redraw = redraw;
  }

  /** Also asks to be drawn again when the running clock's second changes. */
  read(): BoardProps["clocks"] {
    const { clock, lineup } = this.#match;
    this.stop();
    if (!clock) return undefined;
    if (clock.runningFor)
      this.#nextSecond = setTimeout(this.#redraw, clock.millisLeft(clock.runningFor) % 1000 || 1000);
    const face = (side: Side) => {
      const seconds = Math.ceil(clock.millisLeft(side) / 1000);
      return {
        text: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
        isLow: seconds <= LOW_SECONDS,
      };
    };
    return Object.fromEntries(SIDES.filter((side) => side !== tuxSide(lineup)).map((side) => [side, face(side)]));
  }

  stop(): void {
    clearTimeout(this.#nextSecond);
  }
}
