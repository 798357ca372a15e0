// Work waits on the device until the platform is known to have it, so that closing the tab offline loses nothing.
import type * as v from "valibot";
import { hash } from "../../storage/activity.ts";
import { PREFIX } from "../../storage/area.ts";
import { encode, type Format, formatsIn, valueIn } from "../../storage/format.ts";
import { UNSENT } from "../../storage/formats/pages.ts";
import * as progress from "../../storage/formats/progress.ts";
import { Store } from "../../storage/store.ts";
import type { Entries } from "./suspend-data.ts";

export type Unsent = v.InferOutput<typeof UNSENT.schema>;

/** The place on the device for one pupil's unsent work in one activity of the platform. */
export class UnsentWork {
  readonly #store = new Store(() => {});
  readonly #id: string;
  /** What this visit put there or took up. Anything else is another tab's to clear. */
  #own: string | undefined;

  /** Two activities may hold the same package, so its address counts too, less Moodle's number for each upload. */
  constructor(pupilId: string, activity: string, path = location.pathname) {
    this.#id = [pupilId, activity, path.replace(/(\/mod_scorm\/content)\/\d+/, "$1")].map(hash).join("-");
  }

  take(): Unsent | undefined {
    const unsent = this.#store.read(UNSENT, this.#id);
    this.#own = JSON.stringify(unsent);
    return unsent;
  }

  /** Says whether it will outlast the page. */
  keep(unsent: Unsent): boolean {
    const isKept = this.#store.write(UNSENT, unsent, this.#id);
    this.take();
    return isKept;
  }

  clear(): void {
    if (this.#own && this.#own === JSON.stringify(this.#store.read(UNSENT, this.#id)))
      this.#store.remove(UNSENT, this.#id);
  }

  /** Hears of each result that the same pupil gets in another tab. */
  listen(listener: (unsent: Unsent) => void): void {
    addEventListener("storage", ({ key, newValue }) => {
      const unsent = key === PREFIX + UNSENT.key + this.#id && valueIn(UNSENT, newValue ?? "");
      if (unsent) listener(unsent);
    });
  }
}

/** `entries`, with the lessons, puzzles, levels and tries of `earlier` added. */
export function withResultsOf(earlier: Entries, entries: Entries): Entries {
  const both = <T>(format: Format<T>) => [earlier, entries].map((each) => valueIn(format, each[PREFIX + format.key]));
  const merged = formatsIn(progress).flatMap((format) => {
    const [one, other] = both(format);
    if (!format.merge || one === undefined) return [];
    return [[PREFIX + format.key, encode(format, other === undefined ? one : format.merge(one, other, both))]];
  });
  return { ...entries, ...Object.fromEntries(merged) };
}
