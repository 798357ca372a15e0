// What a pupil has learnt. Ids that this release does not know are kept, since a later one may have written them.
import * as v from "valibot";
import { byName, format, whole } from "../format.ts";

export const union = <T>(...lists: (readonly T[])[]): T[] => [...new Set(lists.flat())];

/** For each name, the greatest number that any of the tables has. */
export function greatest(...tables: Partial<Record<string, number>>[]): Record<string, number> {
  return Object.fromEntries(tables.flatMap(Object.entries).sort(([, one], [, other]) => one - other));
}

export const PROGRESS = format({
  key: "progress",
  scope: "pupil",
  schema: v.object({
    lessons: v.array(v.string()),
    /** The bits of a hex number, id 1 lowest, so that everything fits in SCORM's 4,096 characters. */
    puzzles: v.pipe(v.string(), v.regex(/^[0-9a-f]+$/)),
    /** By the id of the rules, house rules included, the highest of Tux's levels beaten. */
    levels: byName(whole(1)),
  }),
  isWork: () => true,
  lms: "results",
  merge: (here, restored) => ({
    lessons: union(here.lessons, restored.lessons),
    puzzles: (BigInt(`0x${here.puzzles}`) | BigInt(`0x${restored.puzzles}`)).toString(16),
    levels: greatest(here.levels, restored.levels),
  }),
});

export const TRIES = format({
  key: "tries",
  scope: "pupil",
  schema: v.object({ misses: byName(whole()), toPractise: v.array(v.union([v.string(), whole(1)])) }),
  lms: "tries",
  // The greater count of misses stands, so that no copy can buy a first try.
  merge: (here, restored) => ({
    misses: greatest(here.misses, restored.misses),
    toPractise: union(here.toPractise, restored.toPractise),
  }),
});

/** The stage reached in each lesson, since a page may show several. */
export const BOOKMARK = format({
  key: "bookmark",
  scope: "pupil-tab",
  schema: byName(whole(1)),
  migrations: [({ lesson, stage }: { lesson: string; stage: number }) => ({ [lesson]: stage })],
  lms: "extras",
});
