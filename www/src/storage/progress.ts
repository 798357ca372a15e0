/** What a pupil has achieved, shared by every board and tab of a site. */
import { isLesson, type Unit } from "../settings/course.ts";
import { achievementsOf, latestWins, PROGRESS, TRIES, WINS } from "./formats/progress.ts";
import { type Achievements, hexOfPuzzles, mergeResults } from "./results.ts";
import type { Store } from "./store.ts";

export { type Achievements, mergeResults };

export interface Result {
  isDone: boolean;
  firstTry: boolean;
  /** The wrong answers and, once it is done, the right one. 0 if it is untried, or was done before tries were counted. */
  tries: number;
}

export type Done = Pick<Achievements, "lessons" | "puzzles" | "levels">;

const MOST_MISSES = 98;

/** Each change starts from what is stored at that moment, so that no board or tab undoes another's work. */
export class Progress {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  read(): Achievements {
    return achievementsOf(this.#store.read(PROGRESS), this.#store.read(TRIES));
  }

  /** Adds results to those that are here, as `mergeResults` does. */
  add(added: Partial<Achievements>): void {
    const { lessons, puzzles, levels, misses, toPractise } = mergeResults([this.read(), added]);
    this.#store.write(PROGRESS, { lessons, puzzles: hexOfPuzzles(puzzles), levels });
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

  /** The ids of the latest games won against Tux under these rules. */
  wins(rules: string): string[] {
    return [...(this.#store.read(WINS)?.[rules] ?? [])];
  }

  addWins(rules: string, ...ids: string[]): void {
    this.#store.write(WINS, { ...this.#store.read(WINS), [rules]: latestWins(this.wins(rules), ids) });
  }

  clear(): void {
    for (const format of [PROGRESS, TRIES, WINS]) this.#store.remove(format);
  }
}

export const isDone = (unit: Unit, { lessons, puzzles }: Done): boolean =>
  isLesson(unit) ? lessons.includes(unit.id) : puzzles.includes(unit.id);

export const countDone = (units: readonly Unit[], achieved: Done): number =>
  units.filter((unit) => isDone(unit, achieved)).length;

export function resultOf(unit: Unit, achieved: Achievements): Result {
  const [done, misses] = [isDone(unit, achieved), achieved.misses[unit.id]];
  return { isDone: done, firstTry: done && misses === 0, tries: misses === undefined ? 0 : misses + Number(done) };
}
