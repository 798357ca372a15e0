// What has just happened in a match, as plain data for the page to put into words.

import type { CycleVerdict, Effect, Move, Step } from "../engine/index.ts";

export interface Sown {
  move: Move;
  steps: readonly Step[];
  effects: readonly Effect[];
}

/** The last thing that happened. `earlier` are the moves since the last turn here began, before this one. */
export type News =
  | { kind: "begun" | "undone" | "playing-on" | "not-your-turn" }
  | ({ kind: "moved"; earlier: readonly Sown[]; isFirstMiss: boolean } & Sown)
  | { kind: "refused"; house: number; error: unknown }
  | { kind: "not-yours"; pit: number }
  | { kind: "cycle-refused"; verdict: Exclude<CycleVerdict, "agreed"> };

/** Makes the news of one game's moves. */
export class Reporter {
  /** Why a sowing took nothing is told once, and not again when the game is taken up later. */
  #hasMissed: boolean;

  constructor(played: number) {
    this.#hasMissed = played > 1;
  }

  moved(before: News, sown: Sown, isHere: boolean): News {
    const goesOn = before.kind === "moved" && (!isHere || before.move.side === sown.move.side);
    const isFirstMiss = isHere && !this.#hasMissed && sown.steps.some(({ kind }) => kind === "miss");
    this.#hasMissed ||= isFirstMiss;
    return { kind: "moved", ...sown, isFirstMiss, earlier: goesOn ? [...before.earlier, before] : [] };
  }
}
