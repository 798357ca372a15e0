// The kinds of seed that are earned, and by what. Work under any rules counts.
import type { EarnedSeeds } from "../../board/looks/look.ts";
import type { Done } from "../../storage/progress.ts";

export const SEED_GOALS: Record<EarnedSeeds, { needed: number; reached(done: Done): number }> = {
  maize: { needed: 3, reached: ({ lessons }) => lessons.length },
  cowries: { needed: 10, reached: ({ puzzles }) => puzzles.length },
  marbles: { needed: 4, reached: ({ levels }) => Math.max(0, ...Object.values(levels)) },
};

export const SEED_KINDS = Object.keys(SEED_GOALS) as EarnedSeeds[];

export const earnedSeeds = (done: Done): EarnedSeeds[] =>
  SEED_KINDS.filter((kind) => SEED_GOALS[kind].reached(done) >= SEED_GOALS[kind].needed);
