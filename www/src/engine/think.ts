// Asks Tux, who may still be on his way.
import { lateModule, reportDownloads } from "./retry.ts";
import type { Think } from "./thinker.ts";

const thinker = /* @__PURE__ */ lateModule(() => import("./thinker.ts"));

export const loadTux = (): Promise<unknown> => thinker.load();

export const think: Think = async (job, options) => {
  if (!thinker.module) {
    reportDownloads({ isTuxAwaited: true });
    await loadTux();
    reportDownloads({ isTuxAwaited: false });
  }
  return (await thinker.load()).think(job, options);
};

/** Frees the worker and its memory, unless it still has work. The next job starts another. */
export const releaseThinker = (): void => thinker.module?.release();
