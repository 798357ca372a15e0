// Asks Tux, who may still be on his way.
import { reportDownloads, untilFetched } from "./retry.ts";
import type { Think } from "./thinker.ts";

let thinker: typeof import("./thinker.ts") | undefined;
let loading: Promise<NonNullable<typeof thinker>> | undefined;

export function loadTux(): NonNullable<typeof loading> {
  loading ??= untilFetched(() => import("./thinker.ts")).then((arrived) => {
    thinker = arrived;
    reportDownloads({ isTuxAwaited: false });
    return arrived;
  });
  return loading;
}

export const think: Think = async (job, options) => {
  if (!thinker) reportDownloads({ isTuxAwaited: true });
  return (await loadTux()).think(job, options);
};

/** Frees the worker and its memory, unless it still has work. The next job starts another. */
export function releaseThinker(): void {
  thinker?.release();
}
