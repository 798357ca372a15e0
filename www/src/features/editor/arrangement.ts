// A position being set up. It may be impossible along the way: the engine says when it is not.
import {
  checkPosition,
  type GameState,
  positionText,
  type Rules,
  readArrangement,
  type Side,
  startPosition,
} from "../../engine/index.ts";
import { sum } from "../../engine/sum.ts";
import { MOST_SEEDS } from "../../storage/formats/screens.ts";

/** All of an arrangement that is worth keeping. */
export interface Draft extends Pick<GameState, "rules" | "pits" | "turn"> {
  typed?: string;
}

export class Arrangement {
  rules: Rules;
  pits: number[];
  turn: Side;
  /** The pit that seeds are being moved from. */
  source: number | undefined;
  /** What was typed, as it was typed, until the board is changed some other way. */
  #typed: string | undefined;
  #hasGiven = false;

  constructor({ rules, pits, turn, typed }: Draft) {
    this.rules = rules;
    this.pits = pits;
    this.turn = turn;
    this.#typed = typed;
  }

  get draft(): Draft {
    return { rules: this.rules, pits: this.pits, turn: this.turn, typed: this.#typed };
  }

  /** Whether the picked pit has just given its last seed away. */
  get isSpent(): boolean {
    return this.#hasGiven && this.source !== undefined && !this.canAdd(-1);
  }

  get total(): number {
    return sum(this.pits);
  }

  get text(): string {
    return this.#typed ?? positionText(this.pits, this.turn);
  }

  /** The game that would start here, perhaps already over, or the engine's objection. */
  check(): { state: GameState } | { error: unknown } {
    return checkPosition(this.rules, this.text);
  }

  /** Picks a pit, lets it go, or moves one seed from the picked pit to this one. A spent pit stays picked. */
  press(pit: number): void {
    if (pit === this.source) this.source = undefined;
    else if (this.canAdd(-1)) {
      this.add(-1);
      this.#change(pit, 1);
      this.#hasGiven = true;
    } else if (!this.isSpent) {
      this.source = pit;
      this.#hasGiven = false;
    }
  }

  canAdd(seeds: 1 | -1): boolean {
    if (this.source === undefined) return false;
    return seeds > 0 ? this.total < MOST_SEEDS : this.pits[this.source] !== 0;
  }

  /** Adds a seed to the picked pit, or removes one. */
  add(seeds: 1 | -1): void {
    if (this.source !== undefined && this.canAdd(seeds)) this.#change(this.source, seeds);
  }

  /** Shares all the seeds between the stores, from where they can be dealt out again. */
  emptyHouses(): void {
    const half = Math.floor(this.total / 2);
    this.#arrange([...Array<number>(12).fill(0), this.total - half, half]);
  }

  reset(): void {
    this.#arrange(readArrangement(startPosition(this.rules, undefined, "south")).pits);
  }

  /** A board at the usual start of the old rules goes to that of the new. Any other keeps its seeds. */
  setRules(rules: Rules): void {
    const wasUsual = this.text === startPosition(this.rules, undefined, this.turn);
    this.rules = rules;
    if (wasUsual) this.reset();
  }

  setTurn(turn: Side): void {
    this.turn = turn;
    this.#typed = undefined;
  }

  type(text: string): void {
    try {
      const { pits, turn } = readArrangement(text);
      if (sum(pits) <= MOST_SEEDS) this.#arrange(pits);
      this.turn = turn;
    } catch {
      // The board keeps the last text that could be read, and `check` reports this one.
    }
    this.#typed = text;
  }

  #change(pit: number, by: number): void {
    this.pits = this.pits.map((seeds, each) => (each === pit ? seeds + by : seeds));
    this.#typed = undefined;
  }

  #arrange(pits: number[]): void {
    this.pits = pits;
    this.source = undefined;
    this.#typed = undefined;
  }
}
