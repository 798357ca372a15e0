const FIRST_PAUSE_MILLIS = 2000;
const LONGEST_PAUSE_MILLIS = 20_000;

/** It fires `change` when `failing` or `isTuxAwaited` changes. A `retry` event sent to it cuts the pauses short. */
export const downloads = Object.assign(new EventTarget(), { failing: 0, isTuxAwaited: false });

export function reportDownloads(news: { failing: number } | { isTuxAwaited: boolean }): void {
  Object.assign(downloads, news).dispatchEvent(new Event("change"));
}

/** A module that is fetched when it is first loaded, and from then on is at hand as `module`. */
export function lateModule<Module>(fetchIt: () => Promise<Module>): { module?: Module; load(): Promise<Module> } {
  let loading: Promise<Module> | undefined;
  return {
    load() {
      loading ??= untilFetched(fetchIt).then((module) => (this.module = module));
      return loading;
    },
  };
}

/** Repeats an `import()` for as long as the network fails it. */
export async function untilFetched<Module>(load: () => Promise<Module>): Promise<Module> {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await load();
      } catch (error) {
        // Every browser reports a failed download as a TypeError.
        if (!(error instanceof TypeError)) throw error;
      }
      if (++failures === 1) reportDownloads({ failing: downloads.failing + 1 });
      await new Promise((resolve) => {
        setTimeout(resolve, Math.min(FIRST_PAUSE_MILLIS * failures, LONGEST_PAUSE_MILLIS));
        downloads.addEventListener("retry", resolve, { once: true });
      });
    }
  } finally {
    if (failures > 0) reportDownloads({ failing: downloads.failing - 1 });
  }
}
