// The public API. Whatever is exported here keeps working in every later release.
import { randomSeed } from "../generated/wasm/sementes.js";
import { options, wholeNumber } from "./arguments.ts";
import { failure } from "./failure.ts";
import { type Game, lineOfGame } from "./game.ts";
import { requireEngine } from "./load.ts";
import { think } from "./think.ts";

export type { Outcome, Rules, Side, Step } from "../generated/wasm/sementes.js";
export type { SementesError } from "./failure.ts";
export { Game, type GameOptions, type RecordOptions } from "./game.ts";
export { init } from "./load.ts";

/** A level from 1 to 10, or full strength for so many milliseconds. */
export type Strength = { level: number; millis?: undefined } | { millis: number; level?: undefined };

/** What one house is worth to the player who moves. */
export interface AnalysedHouse {
  house: number;
  /** The mover's final lead, in seeds. */
  margin: number;
  /** Whether `margin` is exact. */
  proved: boolean;
  /** Best play, beginning with `house`. Each number is a house of whoever moves then. */
  line: number[];
}

const HOUR = 3_600_000;

/** Tux. At levels 1 to 9, the same seed gives the same move in the same game, on any device. */
export class Opponent {
  readonly #seed: number;

  constructor(given: { seed?: number } = {}) {
    requireEngine();
    const { seed = randomSeed() } = options(given, "seed");
    this.#seed = wholeNumber("seed", seed, 0, Number.MAX_SAFE_INTEGER);
  }

  /** The house that he would play in the game as it stands at this call. It does not play it. */
  async choose(game: Game, strength: Strength): Promise<number> {
    const line = lineOfGame(game);
    const { level, millis } = options(strength, "level", "millis");
    if ((level === undefined) === (millis === undefined)) throw failure("bad-options", "give either level or millis");
    const seed = this.#seed;
    return millis === undefined
      ? think({ kind: "level", line, seed, level: wholeNumber("level", level, 1, 10) })
      : think({ kind: "timed", line, seed, millis: wholeNumber("millis", millis, 1, HOUR) });
  }

  /** Each legal house, the best first, after thinking at full strength for up to `millis`. */
  async analyse(game: Game, given: { millis: number }): Promise<AnalysedHouse[]> {
    const line = lineOfGame(game);
    const millis = wholeNumber("millis", options(given, "millis").millis, 1, HOUR);
    const values = await think({ kind: "analyse", line, millis });
    return values.map(({ house, margin, proved, line }) => ({ house, margin, proved, line }));
  }
}
