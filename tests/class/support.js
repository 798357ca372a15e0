// Made-up hand-ins.
import { LESSON_IDS } from "../../www/src/features/hand-in/code.ts";
import { ANIMALS } from "../../www/src/storage/pupil.ts";

export const TASK = { title: "Week 1", lessons: ["oware-sow"], puzzles: "oware.take.1.2" };
const NOTHING = { lessons: [], puzzles: [], levels: {}, misses: {}, toPractise: [] };

export const work = (badge, name, results = {}) => ({
  badge,
  name,
  animal: ANIMALS[badge % ANIMALS.length],
  isOnTask: true,
  results: { ...NOTHING, ...results },
});

export const handIn = (works, task = TASK, minute = 0) => ({ time: 1_800_000_000_000 + minute * 60_000, task, works });

/** Lessons and puzzles in every state, in the order in which a code lists them. */
export function randomResults({ below }, puzzles = 40) {
  const results = structuredClone(NOTHING);
  for (const id of [...LESSON_IDS, ...Array.from({ length: puzzles }, (_, index) => index + 1)]) {
    if (below(3) === 0) continue;
    if (below(4) > 0) results[typeof id === "string" ? "lessons" : "puzzles"].push(id);
    if (below(6) > 0) results.misses[id] = [0, 0, 1, 2, 98][below(5)];
    if (results.misses[id] > 0 && below(2)) results.toPractise.push(id);
  }
  return { ...results, levels: below(2) ? { oware: 1 + below(6) } : {} };
}
