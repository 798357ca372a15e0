/** What a pupil has achieved, shared by every board and tab of a site. */
import { type Assignment, assignedUnits, isLesson, type Unit } from "../settings/course.ts";
import { PROGRESS, TRIES } from "./formats/progress.ts";
import type { Store } from "./store.ts";

export interface Achievements {
  /** The ids of the lessons done. */
  lessons: string[];
  /** The ids of the puzzles solved. */
  puzzles: number[];
  /** The highest of Tux's levels beaten. */
  levels: Record<string, number>;
  /** By lesson or puzzle, the wrong answers given before it was first done. Release 0.1.0 did not count them. */
  misses: Record<Unit["id"], number>;
  /** The lessons and puzzles that were missed, and not since done without a miss. The longest waiting comes first. */
  toPractise: Unit["id"][];
}

export interface Result {
  isDone: boolean;
  firstTry: boolean;
  /** The wrong answers and, once it is done, the right one. 0 if it is untried, or was done before tries were counted. */
  tries: number;
}

type Done = Pick<Achievements, "lessons" | "puzzles" | "levels">;

const MOST_MISSES = 98;

/** Each change starts from what is stored at that moment, so that no board or tab undoes another's work. */
export class Progress {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Achievements {
    const done = this.#store.read(PROGRESS) ?? { lessons: [], puzzles: "0", levels: {} };
    const bits = [...BigInt(`0x${done.puzzles}`).toString(2)].reverse();
    const puzzles = bits.flatMap((bit, index) => (bit === "1" ? [index + 1] : []));
    return { ...done, puzzles, ...(this.#store.read(TRIES) ?? { misses: {}, toPractise: [] }) };
  }

  /** Adds results to those that are here, as `mergeResults` does. */
  add(added: Partial<Achievements>): void {
    const { lessons, puzzles, levels, misses, toPractise } = mergeResults([this.read(), added]);
    const bits = puzzles.reduce((all, id) => all | (1n << BigInt(id - 1)), 0n).toString(16);
    this.#store.write(PROGRESS, { lessons, puzzles: bits, levels: levels as Record<string, number> });
    this.#store.write(TRIES, { misses, toPractise });
  }

  /** A wrong answer. It is kept at once, so that a reload does not give back the first try. */
  miss(unit: Unit): void {
    const known = this.read();
    const count = Math.min((known.misses[unit.id] ?? 0) + 1, MOST_MISSES);
    this.add({ toPractise: [unit.id], ...(!isDone(unit, known) && { misses: { [unit.id]: count } }) });
  }

  /** `misses` are those of this go at it. The first result stands, however well it is done again. */
  finish(unit: Unit, misses: number): Result {
    const known = this.read();
    const others = known.toPractise.filter((id) => id !== unit.id);
    this.#store.write(TRIES, {
      misses: { ...(!isDone(unit, known) && { [unit.id]: Math.min(misses, MOST_MISSES) }), ...known.misses },
      toPractise: misses > 0 ? [...others, unit.id] : others,
    });
    this.add(isLesson(unit) ? { lessons: [unit.id] } : { puzzles: [unit.id] });
    return resultOf(unit, this.read());
  }

  clear(): void {
    for (const format of [PROGRESS, TRIES]) this.#store.remove(format);
  }
}

/**
 * The earliest comes first. Once something is done, its count of misses stands, so a later slip takes no star away.
 * Until then the greater count stands, so no copy can buy a first try.
 */
export function mergeResults(all: readonly Partial<Achievements>[]): Achievements {
  const [done, toPractise] = [new Set<Unit["id"]>(), new Set<Unit["id"]>()];
  const [levels, misses]: [Record<string, number>, Record<string, number>] = [{}, {}];
  for (const each of all) {
    const isSettled = (id: Unit["id"]) => id in misses && done.has(Number(id) || id);
    for (const id of each.toPractise ?? []) if (!isSettled(id) || each.misses?.[id] === undefined) toPractise.add(id);
    for (const [id, count] of Object.entries(each.misses ?? {}))
      if (!isSettled(id)) misses[id] = Math.max(misses[id] ?? 0, count);
    for (const [rules, level = 0] of Object.entries(each.levels ?? {}))
      levels[rules] = Math.max(levels[rules] ?? 0, level);
    for (const id of [...(each.lessons ?? []), ...(each.puzzles ?? [])]) done.add(id);
  }
  const [lessons, puzzles] = [
    [...done].filter((id) => typeof id === "string"),
    [...done].filter((id) => typeof id === "number"),
  ];
  return { lessons, puzzles, levels, misses, toPractise: [...toPractise] };
}

export const isDone = (unit: Unit, { lessons, puzzles }: Done): boolean =>
  isLesson(unit) ? lessons.includes(unit.id) : puzzles.includes(unit.id);

export const countDone = (units: readonly Unit[], achieved: Done): number =>
  units.filter((unit) => isDone(unit, achieved)).length;

export function resultOf(unit: Unit, achieved: Achievements): Result {
  const [done, misses] = [isDone(unit, achieved), achieved.misses[unit.id]];
  return { isDone: done, firstTry: done && misses === 0, tries: misses === undefined ? 0 : misses + Number(done) };
}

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
