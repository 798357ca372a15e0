import type { Rules } from "../../engine/index.ts";
import { type NumberedPuzzle, puzzlesIn, type SetUnit, type Unit } from "../../settings/course.ts";
import { type Achievements, isDone } from "../../storage/progress.ts";

/** Some lessons or puzzles, and which of them are still waiting. */
export class Round {
  readonly units: readonly SetUnit[];
  readonly #waiting: SetUnit[];

  /** It goes through those whose ids are listed in `left`, or else those not yet done, or else all of them again. */
  constructor(units: readonly SetUnit[], achieved: Achievements, left = "") {
    const undone = units.filter((unit) => !isDone(unit, achieved));
    this.units = units;
    this.#waiting = [listed(units, left), undone].find(({ length }) => length > 0) ?? [...units];
  }

  get current(): SetUnit {
    return this.#waiting[0] as SetUnit;
  }

  get isAtLast(): boolean {
    return this.#waiting.length === 1;
  }

  /** What to give as `left` to take the round up again. */
  left(isCurrentOver: boolean): string {
    return idsOf(this.#waiting.slice(Number(isCurrentOver)));
  }

  advance(): void {
    this.#waiting.shift();
  }

  /** The current unit comes back after the others. */
  postpone(): void {
    this.#waiting.push(...this.#waiting.splice(0, 1));
  }
}

export const idsOf = (units: readonly Unit[]): string => units.map(({ id }) => id).join();

export const listed = <Each extends Unit>(units: readonly Each[], ids: string): Each[] =>
  ids.split(",").flatMap((id) => units.find((unit) => String(unit.id) === id) ?? []);

const SHORT_ROUND = 5;
const MOST_COMING_BACK = 2;

/** A short round of the easiest puzzles not yet solved, and after them the missed ones that have waited longest. */
export function nextPuzzles(rules: Rules, achieved: Achievements): NumberedPuzzle[] {
  const all = puzzlesIn({ rules });
  const fresh = all.filter((puzzle) => !isDone(puzzle, achieved));
  const missed = listed(all, achieved.toPractise.join()).filter((puzzle) => isDone(puzzle, achieved));
  const comingBack = missed.slice(0, Math.max(MOST_COMING_BACK, SHORT_ROUND - fresh.length));
  const round = [...fresh.slice(0, SHORT_ROUND - comingBack.length), ...comingBack];
  return round.length > 0 ? round : all.slice(-SHORT_ROUND);
}
