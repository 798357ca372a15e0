// Asks Tux, who may still be on his way.
import type { Answers, Job } from "./jobs.ts";
import { Later } from "./later.ts";

interface ThinkOptions {
  /** Drops the job. Its promise then never settles, so a stale answer cannot arrive. */
  signal?: AbortSignal;
  /** Told how much is done, from 0 to 1. */
  onProgress?(share: number): void;
}

export type Think = <Asked extends Job>(job: Asked, options?: ThinkOptions) => Promise<Answers[Asked["kind"]]>;

/** `thinker.ts` supplies it. */
export const thinker = new Later<{ think: Think; release(): void }>();

export const think: Think = async (job, options) => (await thinker.need()).think(job, options);

/** Frees the worker and its memory, unless it still has work. The next job starts another. */
export function releaseThinker(): void {
  thinker.value?.release();
}
