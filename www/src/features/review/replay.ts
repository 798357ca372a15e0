// A copy of a game to step through, so that looking back changes nothing.
import { type GameCore, type GameState, type Line, type Move, replayLine, type Step } from "../../engine/index.ts";

export class Replay {
  readonly moves: readonly Move[];
  /** The number of actions: the moves, and an agreed ending. */
  readonly length: number;
  state: GameState;
  /** Those of the action that led to `state`. */
  steps: readonly Step[] = [];
  readonly #game: GameCore;

  constructor(line: Line) {
    this.#game = replayLine(line);
    this.moves = this.#game.moves();
    this.length = this.#game.state().played;
    this.state = this.#game.state();
    this.seek(this.length);
  }

  /** Goes to the position after `played` actions. */
  seek(played: number): void {
    // Back one further than asked, since only going forward gives the steps.
    let at = this.state.played;
    while (at >= played && this.#game.undo()) at--;
    for (this.steps = []; at < played; at++) this.steps = this.#game.redo() ?? [];
    this.state = this.#game.state();
  }

  dispose(): void {
    this.#game.free();
  }
}
