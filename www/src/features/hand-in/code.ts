// A hand-in, and the code that carries it. docs/class.md gives the format.
import type { Achievements } from "../../storage/progress.ts";
import { ANIMALS, type Animal } from "../../storage/pupil.ts";
import { LONGEST_NAME, MOST_PUPILS } from "../../storage/roster.ts";
import { BitReader, BitWriter } from "./bits.ts";

export interface Task {
  title: string;
  lessons: string[];
  /** The value of the `puzzles` setting, or "". */
  puzzles: string;
}

/** One pupil's part of a hand-in. */
export interface Work {
  /** Tells this pupil from any other of the same name, and goes with them to another tablet. */
  badge: number;
  name: string;
  animal: Animal;
  /** False for one who only shares the tablet with those who did the task. */
  isOnTask: boolean;
  results: Achievements;
}

export interface HandIn {
  /** In milliseconds. A code keeps the minute. */
  time: number;
  task: Task;
  works: Work[];
}

/** A code in a text. `names` are those that can still be trusted. */
export type Found = { index: number; characters: string } & (
  | { handIn: HandIn }
  | { fault: "damaged" | "newer"; names: string[] }
);

export const BADGE_BITS = 40;
export const LONGEST_TITLE = 100;
export const LONGEST_ID = 40;
const VERSION = "1";
const [NAMES_CHECK, LAST_CHECK, MINUTE_BITS, MINUTE] = [15, 30, 27, 60_000];
const [MOST_UNITS, MOST_MISSES, MOST_LEVELS] = [10_000, 98, 20];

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

export function codeOf({ time, task, works }: HandIn): string {
  const out = new BitWriter();
  // The names come first, so that a code which is cut short still says whose it was.
  out.list(works, ({ name }) => out.text(name));
  out.check(NAMES_CHECK);
  out.fixed(Math.min(Math.max(Math.floor(time / MINUTE), 0), 2 ** MINUTE_BITS - 1), MINUTE_BITS);
  out.text(task.title);
  out.list(task.lessons, (id) => out.number(LESSON_IDS.indexOf(id)));
  out.text(task.puzzles);
  for (const { badge, animal, isOnTask, results } of works) {
    out.fixed(badge, BADGE_BITS);
    out.number(ANIMALS.indexOf(animal));
    out.fixed(Number(isOnTask), 1);
    writeResults(out, results);
  }
  out.check(LAST_CHECK);
  return `handin${VERSION}${out}`;
}

function writeResults(out: BitWriter, results: Achievements): void {
  const ids = touched(results);
  const done = [...results.lessons, ...results.puzzles];
  const lessons = LESSON_IDS.flatMap((id, place) => (ids.includes(id) ? [place + 1] : []));
  const puzzles = ids.filter((id) => typeof id === "number").sort((one, other) => one - other);
  for (const places of [lessons, puzzles]) {
    let last = 0;
    out.list(places, (place) => {
      const id = places === lessons ? (LESSON_IDS[place - 1] as string) : place;
      const misses = results.misses[id];
      const [isDone, isToPractise] = [done.includes(id), results.toPractise.includes(id)];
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
function readResults(input: BitReader): Achievements {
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

function read(characters: string): { handIn: HandIn } | { fault: "damaged"; names: string[] } {
  const input = new BitReader(characters);
  let names: string[] = [];
  try {
    const unchecked = input.list(MOST_PUPILS, () => input.text(LONGEST_NAME));
    input.check(NAMES_CHECK);
    names = unchecked;
    const time = input.fixed(MINUTE_BITS) * MINUTE;
    const task = {
      title: input.text(LONGEST_TITLE),
      lessons: input.list(100, () => LESSON_IDS[input.number()] ?? []).flat(),
      puzzles: input.text(LONGEST_ID),
    };
    const works = names.map((name) => ({
      name,
      badge: input.fixed(BADGE_BITS),
      animal: ANIMALS[input.number()] ?? ANIMALS[0],
      isOnTask: input.fixed(1) === 1,
      results: readResults(input),
    }));
    input.check(LAST_CHECK);
    return { handIn: { time, task, works } };
  } catch {
    return { fault: "damaged", names };
  }
}

/** A code ends by itself, so it may run on over the line breaks and quotation marks that mail programs put in. */
export function codesIn(text: string): Found[] {
  const codes = text.matchAll(/handin(\d)((?:(?!handin\d)[\da-v\s>=\p{Cf}])*)/giu);
  return [...codes].map(({ 1: version, 2: rest = "", index }) => {
    const characters = rest.replace(/\W/g, "");
    return { index, characters, ...(version === VERSION ? read(characters) : { fault: "newer", names: [] }) };
  });
}
