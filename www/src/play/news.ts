// What has just happened in a match, as plain data for the page to put into words.

import type { CycleVerdict, Effect, Move, Step } from "../engine/index.ts";

export interface Sown {
  move: Move;
  steps: readonly Step[];
  effects: readonly Effect[];
  /** It is the first sowing here that might have taken seeds, and took none. */
  isFirstMiss: boolean;
}

/** The last thing that happened. `earlier` are the moves since the last turn here began, before this one. */
export type News =
  | { kind: "begun" | "undone" | "playing-on" | "not-your-turn" }
  | ({ kind: "moved"; earlier: readonly Sown[] } & Sown)
  | { kind: "refused"; house: number; error: unknown }
  | { kind: "not-yours"; pit: number }
  | { kind: "cycle-refused"; verdict: Exclude<CycleVerdict, "agreed"> };

export function newsOfMove(before: News, sown: Sown, isHere: boolean): News {
  const goesOn = before.kind === "moved" && (!isHere || before.move.side === sown.move.side);
  return { kind: "moved", ...sown, earlier: goesOn ? [...before.earlier, before] : [] };
}

export const isRefusal = ({ kind }: News): boolean => ["refused", "not-yours", "not-your-turn"].includes(kind);
