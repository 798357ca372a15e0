// JavaScript's collector frees WebAssembly's memory only between tasks, so a loop that opens many games would fill it.
// A game is therefore held as plain data, and only the latest few have a core, which can be made again.
import type { EarlyEnd, GameCore, GameState, Step } from "../generated/wasm/sementes.js";
import { withCode } from "./failure.ts";

const MOST_CORES = 256;

/** From the least recently used to the most. */
const cores = new Map<HeldGame, GameCore>();

export class HeldGame {
  readonly #open: () => GameCore;
  /** The game is what `#open` gives, less its last `#dropped` actions, plus `#houses` and `#ending`, less `#undone`. */
  #dropped = 0;
  readonly #houses: number[] = [];
  #ending: EarlyEnd | undefined;
  #undone = 0;

  /** Throws whatever `open` does. */
  constructor(open: () => GameCore) {
    this.#open = open;
    this.read(() => {});
  }

  /** Lends the core. Whatever `use` changes in it is lost, unless the fields above record it. */
  read<Value>(use: (core: GameCore) => Value): Value {
    return withCode(
      () => use(this.#core()),
      () => {
        // A core that was stopped in mid-call cannot be used or freed.
        cores.delete(this);
        for (const other of cores.keys()) other.release();
      },
    );
  }

  state(): GameState {
    return this.read((core) => core.state());
  }

  /** Sows a house, or ends the game. */
  act(action: number | EarlyEnd): Step[] {
    const steps = this.read((core) => (typeof action === "number" ? core.play(action) : core.endEarly(action)));
    for (; this.#undone > 0; this.#undone--) {
      if (this.#ending) this.#ending = undefined;
      else if (this.#houses.pop() === undefined) this.#dropped++;
    }
    if (typeof action === "number") this.#houses.push(action);
    else this.#ending = action;
    return steps;
  }

  undo(): boolean {
    const isUndone = this.read((core) => core.undo());
    if (isUndone) this.#undone++;
    return isUndone;
  }

  redo(): Step[] | undefined {
    const steps = this.read((core) => core.redo());
    if (steps) this.#undone--;
    return steps;
  }

  /** Frees the core, until it is next needed. */
  release(): void {
    cores.get(this)?.free();
    cores.delete(this);
  }

  #core(): GameCore {
    const core = cores.get(this) ?? this.#rebuild();
    cores.delete(this);
    cores.set(this, core);
    return core;
  }

  #rebuild(): GameCore {
    if (cores.size >= MOST_CORES) cores.keys().next().value?.release();
    const core = this.#open();
    for (let count = 0; count < this.#dropped; count++) core.undo();
    core.playAll(Uint8Array.from(this.#houses));
    if (this.#ending) core.endEarly(this.#ending);
    for (let count = 0; count < this.#undone; count++) core.undo();
    return core;
  }
}
