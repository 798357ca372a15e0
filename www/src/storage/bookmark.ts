// How far a pupil has got inside each lesson, so that a reload does not start it again.
import { isLesson, type Unit } from "../settings/course.ts";
import type { Format, Store } from "./store.ts";

const KEY = "bookmark";

/** Stages by lesson, since a page may show several. Version 1 held one lesson. */
const FORMAT: Format<Record<string, number>> = {
  version: 2,
  read(data, version) {
    const { lesson, stage } = data as { lesson: string; stage: number };
    const stages = version === 1 ? { [lesson]: stage } : (data as Record<string, number>);
    return Object.values(stages).every((each) => Number.isInteger(each) && each > 0) ? stages : undefined;
  },
};

/** The stage to begin at, from 0. */
export function stageReached(store: Store, unit: Unit): number {
  return isLesson(unit) ? Math.min(store.read(KEY, FORMAT)?.[unit.id] ?? 0, unit.stages - 1) : 0;
}

export function setBookmark(store: Store, lesson: string, stage: number): void {
  const stages = Object.entries({ ...store.read(KEY, FORMAT), [lesson]: stage }).filter(([, each]) => each > 0);
  if (stages.length > 0) store.write(KEY, FORMAT, Object.fromEntries(stages));
  else clearBookmarks(store);
}

export const clearBookmarks = (store: Store): void => store.remove(KEY);
