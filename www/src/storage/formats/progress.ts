// What a pupil has learnt. Ids that this release does not know are kept, since a later one may have written them.
import * as v from "valibot";
import { byName, type Format, format, whole } from "../format.ts";
import { type Achievements, hexOfPuzzles, mergeResults, puzzlesOfHex } from "../results.ts";

type Finished = Pick<Achievements, "lessons" | "levels"> & { puzzles: string };
type Tries = Pick<Achievements, "misses" | "toPractise">;

export function achievementsOf(done?: Finished, tries?: Tries): Achievements {
  const { lessons, puzzles, levels } = done ?? { lessons: [], puzzles: "0", levels: {} };
  return { lessons, puzzles: puzzlesOfHex(puzzles), levels, ...(tries ?? { misses: {}, toPractise: [] }) };
}

export const PROGRESS: Format<Finished> = format({
  key: "progress",
  scope: "pupil",
  schema: v.object({
    lessons: v.array(v.string()),
    puzzles: v.pipe(v.string(), v.regex(/^[0-9a-f]+$/)),
    /** By the id of the rules, so that house rules have levels of their own. */
    levels: byName(whole(1)),
  }),
  isWork: () => true,
  lms: "results",
  merge(here, restored) {
    const { lessons, puzzles, levels } = mergeResults([achievementsOf(here), achievementsOf(restored)]);
    return { lessons, puzzles: hexOfPuzzles(puzzles), levels };
  },
});

export const TRIES: Format<Tries> = format<Tries>({
  key: "tries",
  scope: "pupil",
  schema: v.object({ misses: byName(whole()), toPractise: v.array(v.union([v.string(), whole(1)])) }),
  lms: "tries",
  merge(here, restored, both) {
    const [doneHere, doneThere] = both(PROGRESS);
    const { misses, toPractise } = mergeResults([achievementsOf(doneHere, here), achievementsOf(doneThere, restored)]);
    return { misses, toPractise };
  },
});

const MOST_WINS = 12;

/** The ids of the latest games won, each once. */
export const latestWins = (...lists: (string[] | undefined)[]): string[] =>
  [...new Set(lists.flatMap((ids) => ids ?? []))].slice(-MOST_WINS);

/** By the id of the rules, the games won against Tux. Each is a daisy beside the pupil's plant. */
export const WINS = format<Record<string, string[]>>({
  key: "wins",
  scope: "pupil",
  schema: byName(v.array(v.string())),
  lms: "extras",
  merge: (here, restored) =>
    Object.fromEntries(
      Object.keys({ ...here, ...restored }).map((rules) => [rules, latestWins(restored[rules], here[rules])]),
    ),
});

/** The stage reached in each lesson, since a page may show several. */
export const BOOKMARK = format({
  key: "bookmark",
  scope: "pupil-tab",
  schema: byName(whole(1)),
  migrations: [({ lesson, stage }: { lesson: string; stage: number }) => ({ [lesson]: stage })],
  lms: "extras",
});
