/** What a pupil has achieved, shared by every board and tab of a site. */
import type { Rules } from "../engine/index.ts";
import { type Assignment, assignedUnits, isLesson, type Unit } from "../settings/course.ts";
import type { Format, Store } from "./store.ts";

export interface Achievements {
  /** The ids of the lessons done. */
  lessons: string[];
  /** The ids of the puzzles solved. */
  puzzles: number[];
  /** The highest of Tux's levels beaten. */
  levels: Partial<Record<Rules, number>>;
}

/** The puzzles are the bits of a hex number, id 1 lowest, so that everything fits in SCORM's 4,096 characters. */
type Stored = Omit<Achievements, "puzzles"> & { puzzles: string };

const KEY = "progress";

/** Ids that this release does not know are kept, since a later one may have written them. */
const FORMAT: Format<Stored> = {
  version: 1,
  read(data) {
    const { lessons, puzzles, levels } = data as Stored;
    const isSound =
      lessons.every((id) => typeof id === "string") &&
      puzzles.match(/^[0-9a-f]+$/) &&
      Object.values(levels).every((level) => Number.isInteger(level) && level > 0);
    return isSound ? { lessons, puzzles, levels } : undefined;
  },
};

export class Progress {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Achievements {
    const { lessons, puzzles, levels } = this.#store.read(KEY, FORMAT) ?? { lessons: [], puzzles: "0", levels: {} };
    const bits = [...BigInt(`0x${puzzles}`).toString(2)].reverse();
    return { lessons, puzzles: bits.flatMap((bit, index) => (bit === "1" ? [index + 1] : [])), levels };
  }

  /** Adds to what is stored at this moment, so that no board or tab undoes another's work. */
  add({ lessons = [], puzzles = [], levels = {} }: Partial<Achievements>): void {
    const known = this.read();
    const lowestFirst = [known.levels, levels].flatMap(Object.entries).sort(([, one], [, other]) => one - other);
    this.#store.write(KEY, FORMAT, {
      lessons: [...new Set([...known.lessons, ...lessons])],
      puzzles: [...known.puzzles, ...puzzles].reduce((bits, id) => bits | (1n << BigInt(id - 1)), 0n).toString(16),
      levels: Object.fromEntries(lowestFirst),
    });
    tellListeners();
  }

  clear(): void {
    this.#store.remove(KEY);
    tellListeners();
  }
}

export const achievementOf = (unit: Unit): Partial<Achievements> =>
  isLesson(unit) ? { lessons: [unit.id] } : { puzzles: [unit.id] };

export const isDone = (unit: Unit, { lessons, puzzles }: Achievements): boolean =>
  isLesson(unit) ? lessons.includes(unit.id) : puzzles.includes(unit.id);

export const countDone = (units: readonly Unit[], achieved: Achievements): number =>
  units.filter((unit) => isDone(unit, achieved)).length;

/** The share of the assigned lessons and puzzles done or, with none assigned, of the way to beating `level`. */
export function score(
  achieved: Achievements,
  activity: Assignment & { level: number },
): { percent: number; isComplete: boolean } {
  const units = assignedUnits(activity);
  const beaten = Math.min(achieved.levels[activity.rules] ?? 0, activity.level);
  const [done, total] = units.length > 0 ? [countDone(units, achieved), units.length] : [beaten, activity.level];
  return { percent: Math.floor((100 * done) / total), isComplete: done === total };
}

const listeners = new Set<() => void>();

function tellListeners(): void {
  for (const listener of listeners) listener();
}

/** Calls `listener` when any board or tab may have changed the progress, until the function returned is called. */
export function onProgress(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}
