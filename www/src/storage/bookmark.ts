// How far a pupil has got inside a lesson, so that a reload does not start it again.
import { isLesson, type Unit } from "../settings/course.ts";
import type { Format, Store } from "./store.ts";

interface Bookmark {
  lesson: string;
  stage: number;
}

const KEY = "bookmark";
const FORMAT: Format<Bookmark> = {
  version: 1,
  read(data) {
    const { lesson, stage } = data as Bookmark;
    return typeof lesson === "string" && Number.isInteger(stage) && stage > 0 ? { lesson, stage } : undefined;
  },
};

/** The stage to begin at, from 0. */
export function stageReached(store: Store, unit: Unit): number {
  const bookmark = store.read(KEY, FORMAT);
  return isLesson(unit) && bookmark?.lesson === unit.id ? Math.min(bookmark.stage, unit.stages - 1) : 0;
}

export function setBookmark(store: Store, bookmark: Bookmark | undefined): void {
  if (bookmark) store.write(KEY, FORMAT, bookmark);
  else store.remove(KEY);
}
