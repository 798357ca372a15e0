// How far a pupil has got inside each lesson, so that a reload does not start it again.
import { isLesson, type Unit } from "../settings/course.ts";
import { BOOKMARK } from "./formats/progress.ts";
import type { Store } from "./store.ts";

/** The stage to begin at, from 0. */
export function stageReached(store: Store, unit: Unit): number {
  return isLesson(unit) ? Math.min(store.read(BOOKMARK)?.[unit.id] ?? 0, unit.stages - 1) : 0;
}

export function setBookmark(store: Store, lesson: string, stage: number): void {
  const stages = Object.entries({ ...store.read(BOOKMARK), [lesson]: stage }).filter(([, each]) => each > 0);
  if (stages.length > 0) store.write(BOOKMARK, Object.fromEntries(stages));
  else clearBookmarks(store);
}

export const clearBookmarks = (store: Store): void => store.remove(BOOKMARK);
