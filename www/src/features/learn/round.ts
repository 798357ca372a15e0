import type { Unit } from "../../settings/course.ts";
import { type Achievements, isDone } from "../../storage/progress.ts";

/** Goes through the units that are not yet done or, if all are, through all of them again. */
export class Round {
  readonly units: readonly Unit[];
  readonly #waiting: Unit[];

  constructor(units: readonly Unit[], achieved: Achievements) {
    const undone = units.filter((unit) => !isDone(unit, achieved));
    this.units = units;
    this.#waiting = undone.length > 0 ? undone : [...units];
  }

  get current(): Unit {
    return this.#waiting[0] as Unit;
  }

  get isAtLast(): boolean {
    return this.#waiting.length === 1;
  }

  advance(): void {
    this.#waiting.shift();
  }

  /** The current unit comes back after the others. */
  postpone(): void {
    this.#waiting.push(...this.#waiting.splice(0, 1));
  }
}
