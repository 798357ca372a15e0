// A game clock: some minutes for each side, and some seconds more with each move.

import type { Side } from "../engine/index.ts";
import type { SavedGame } from "../storage/saved-game.ts";

type Reading = NonNullable<SavedGame["clock"]>;

const timesOf = (control: string) => control.split("+").map(Number) as [minutes: number, seconds: number];

export class Clock {
  /** As the setting `clock` spells it: `5+3`. */
  readonly control: string;
  readonly #left: Record<Side, number>;
  #running: { side: Side; since: number; alarm: ReturnType<typeof setTimeout> } | undefined;

  /** A full clock, unless the setting is off. */
  static of(control = "off"): Clock | undefined {
    const millis = timesOf(control)[0] * 60_000;
    return control === "off" ? undefined : new Clock({ control, south: millis, north: millis });
  }

  constructor({ control, south, north }: Reading) {
    this.control = control;
    this.#left = { south, north };
  }

  /** As a record's tag spells it, in seconds: `300+3`. */
  get timeControl(): string {
    const [minutes, seconds] = timesOf(this.control);
    return `${minutes * 60}+${seconds}`;
  }

  get runningFor(): Side | undefined {
    return this.#running?.side;
  }

  millisLeft(side: Side): number {
    const spent = this.#running?.side === side ? Math.max(0, Date.now() - this.#running.since) : 0;
    return Math.max(0, this.#left[side] - spent);
  }

  read(): Reading {
    return { control: this.control, south: this.millisLeft("south"), north: this.millisLeft("north") };
  }

  run(side: Side, onTimeUp: () => void): void {
    this.stop();
    this.#running = { side, since: Date.now(), alarm: setTimeout(onTimeUp, this.#left[side]) };
  }

  stop(): void {
    if (!this.#running) return;
    const { side, alarm } = this.#running;
    this.#left[side] = this.millisLeft(side);
    clearTimeout(alarm);
    this.#running = undefined;
  }

  addIncrement(side: Side): void {
    this.#left[side] += timesOf(this.control)[1] * 1000;
  }
}
