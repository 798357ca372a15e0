// The API's `Game`. The element gives one too, so only its records need more than the engine's core.
import { isFreeTag } from "../generated/wasm/full/only.ts";
import {
  GameCore,
  type Line,
  type Outcome,
  type Rules,
  ruleSets,
  type Side,
  type Step,
  startPosition,
} from "../generated/wasm/sementes.js";
import { badArgument, object, options, side, text, textOrBytes, wholeNumber } from "./arguments.ts";
import { withCode } from "./failure.ts";
import { HeldGame } from "./held-game.ts";
import { replayLine } from "./line.ts";
import { requireCore, requireEngine } from "./load.ts";
import type { ReadRecord, RecordParts } from "./record.ts";

export interface GameOptions {
  /** A named game, perhaps with house rules, as in `"mancala.capture-both"`. Default: `"oware"`. */
  rules?: Rules;
  /** The position to start from. It beats `seeds` and `first`. */
  position?: string;
  /** Seeds a house: 3 to 6 in `mancala` and `kalah`. */
  seeds?: number;
  /** Default: `"south"`. */
  first?: "south" | "north";
}

export interface RecordOptions {
  /** Picks one of several games, counted from 0. */
  index?: number;
  /** The rules of a record that names none. Default: `"oware"`. */
  rules?: Rules;
}

/** Throws for anything but a `Game`. */
export let lineOfGame: (game: unknown) => Line;
export let gameOf: (parts: RecordParts, leftOut?: ReadRecord["leftOut"]) => Game;

/** One game, with its history. A call that throws leaves it as it was. It never needs freeing. */
export class Game {
  #held: HeldGame;
  #notes: Omit<RecordParts, "line"> = {};
  #leftOut: ReadRecord["leftOut"] = [];

  static {
    lineOfGame = (game) => {
      if (typeof game === "object" && game !== null && #held in game) return game.#held.read((core) => core.line());
      throw badArgument("game", "a Game", game);
    };
    gameOf = ({ line, ...notes }, leftOut = []) => {
      const game = new Game();
      game.#held.release();
      game.#held = new HeldGame(() => replayLine(line));
      game.#notes = notes;
      game.#leftOut = leftOut;
      return game;
    };
  }

  constructor(given: GameOptions = {}) {
    requireCore();
    const { rules = "oware", position, seeds, first = "south" } = options(given, "rules", "position", "seeds", "first");
    text("rules", rules);
    side("first", first);
    if (seeds !== undefined) {
      const offered = ruleSets().flatMap((each) => each.offeredSeeds);
      wholeNumber("seeds", seeds, Math.min(...offered), Math.max(...offered));
    }
    const start = position === undefined ? startPosition(rules, seeds, first) : text("position", position);
    this.#held = new HeldGame(() => new GameCore(rules, start));
  }

  /** Opens a record in Oware Game Notation, or in house numbers. One that holds several games needs an `index`. */
  static fromRecord(record: string | ArrayBuffer | ArrayBufferView, given: RecordOptions = {}): Game {
    const { readRecord } = requireEngine();
    const source = textOrBytes("record", record);
    const { index, rules } = options(given, "index", "rules");
    if (index !== undefined) wholeNumber("index", index, 0, 2 ** 31);
    if (rules !== undefined) text("rules", rules);
    const { line, record: written, leftOut } = withCode(() => readRecord(source, { index, rules }));
    return gameOf({ line, record: written }, leftOut);
  }

  rules(): Rules {
    return this.#held.state().rules;
  }

  /** The twelve houses, the two stores and who moves, as in `"4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"`. */
  position(): string {
    return this.#held.state().position;
  }

  /** The mover's playable houses, by their own numbers. */
  legalMoves(): number[] {
    return this.#held.state().legal;
  }

  /** Sows one of the mover's houses, and returns what happened. */
  play(house: number): Step[] {
    return this.#held.act(wholeNumber("house", house, 1, 6));
  }

  /** Takes back one move, or an early end. Returns false if there was none. */
  undo(): boolean {
    return this.#held.undo();
  }

  /** Plays again what was last undone. Returns null if there was nothing. */
  redo(): Step[] | null {
    return this.#held.redo() ?? null;
  }

  /** Whether this position has occurred before. */
  repeated(): boolean {
    return this.#held.state().repeated;
  }

  /** Both players agree that the game is an endless cycle, and each takes their own row. */
  endCycle(): Step[] {
    return this.#held.act("agreed-cycle");
  }

  /** That player gives up, whoever has the turn. The other wins, and no seed moves. */
  resign(loser: Side): Step[] {
    return this.#held.act(`${side("side", loser)}-resigned`);
  }

  /** Time is up. Each takes their own row, unless leftovers count for nobody, and the fuller store wins. */
  stopAndCount(): Step[] {
    return this.#held.act("counted");
  }

  outcome(): Outcome | null {
    return this.#held.state().outcome ?? null;
  }

  /** What its record says of it, such as `{ South: "Ana", Result: "1-0" }`. Tags without a value are left out. */
  tags(): Record<string, string> {
    const { recordTags } = requireEngine();
    return withCode(() => recordTags(this.#parts()));
  }

  /** What its record held that is not in the game, such as a title: each line's number and the start of its text. */
  leftOut(): { line: number; text: string }[] {
    return this.#leftOut.map((each) => ({ ...each }));
  }

  /** The game in Oware Game Notation, with the tags, comments and variations that it was opened with, and any `tags` given. */
  toRecord(tags: Record<string, string> = {}): string {
    const { writeRecord } = requireEngine();
    for (const [name, value] of Object.entries(object("tags", tags))) {
      if (!isFreeTag(name))
        throw badArgument("tags", "named in letters and digits, other than Variant, FEN and Result", name);
      text("tags", value);
    }
    return withCode(() => writeRecord(this.#parts(tags)));
  }

  #parts(tags: Record<string, string> = {}): RecordParts {
    return { line: lineOfGame(this), record: this.#notes.record, tags: { ...this.#notes.tags, ...tags } };
  }
}
