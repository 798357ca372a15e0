// A pupil's results, as a hand-in's code holds them.
import type { Achievements } from "../../storage/progress.ts";
import type { BitReader, BitWriter } from "./bits.ts";

/** Of a rule set, or of a set of puzzles. */
export const LONGEST_ID = 120;
const [MOST_UNITS, MOST_MISSES, MOST_LEVELS] = [10_000, 98, 100];

/** A code gives a lesson as its place here, so a new one goes at the end. */
export const LESSON_IDS =
  `oware-sow oware-count oware-harvest oware-chain oware-win oware-lap oware-forfeit oware-feed oware-cycle oware-defend
  oware-plan oware-kroo oware-shield oware-reserve oware-starve oware-ending ouri-single ouri-slam ouri-defend ouri-plan
  mancala-sow mancala-oasis mancala-count mancala-again mancala-capture mancala-ending mancala-defend mancala-plan
  kalah-capture kalah-ending kalah-defend kalah-plan`.split(/\s+/);

/** The lessons and puzzles that a pupil has done or tried. */
export function touched({ lessons, puzzles, misses, toPractise }: Achievements): (string | number)[] {
  return [...new Set([...lessons, ...puzzles, ...toPractise, ...Object.keys(misses).map((id) => Number(id) || id)])];
}

export function writeResults(out: BitWriter, results: Achievements): void {
  const ids = touched(results);
  const done = new Set([...results.lessons, ...results.puzzles]);
  const lessons = LESSON_IDS.flatMap((id, place) => (ids.includes(id) ? [place + 1] : []));
  const puzzles = ids.filter((id) => typeof id === "number").sort((one, other) => one - other);
  for (const places of [lessons, puzzles]) {
    let last = 0;
    out.list(places, (place) => {
      const id = places === lessons ? (LESSON_IDS[place - 1] as string) : place;
      const misses = results.misses[id];
      const [isDone, isToPractise] = [done.has(id), results.toPractise.includes(id)];
      const isFirstTry = isDone && !isToPractise && misses === 0;
      out.number(place - last - 1);
      last = place;
      out.fixed(Number(isFirstTry), 1);
      if (isFirstTry) return;
      out.fixed(2 * Number(isDone) + Number(isToPractise), 2);
      out.number(misses === undefined ? 0 : Math.min(misses, MOST_MISSES) + 1);
    });
  }
  out.list(Object.entries(results.levels), ([rules, level]) => {
    out.text(rules);
    out.number(level - 1);
  });
}

/** A lesson of a later release is left out. */
export function readResults(input: BitReader): Achievements {
  const results: Achievements = { lessons: [], puzzles: [], levels: {}, misses: {}, toPractise: [] };
  for (const done of [results.lessons, results.puzzles] as (string | number)[][]) {
    let place = 0;
    input.list(MOST_UNITS, () => {
      place += input.number(MOST_UNITS - place - 1) + 1;
      const id = done === results.lessons ? LESSON_IDS[place - 1] : place;
      const [flags, tries] = input.fixed(1) ? [2, 1] : [input.fixed(2), input.number(MOST_MISSES + 1)];
      if (!id) return;
      if (flags & 2) done.push(id);
      if (flags & 1) results.toPractise.push(id);
      if (tries > 0) results.misses[id] = tries - 1;
    });
  }
  const levels = input.list(MOST_LEVELS, () => [input.text(LONGEST_ID), input.number(MOST_LEVELS) + 1]);
  return { ...results, levels: Object.fromEntries(levels) };
}
