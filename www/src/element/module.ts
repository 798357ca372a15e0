// The entry point of `sementes/element`.
import type { Game, Outcome, Side } from "../engine/api.ts";

export interface MoveDetail {
  side: Side;
  /** The mover's own number, from 1 to 6. */
  house: number;
  /** The position after the move. */
  position: string;
}

/** A lesson or a puzzle was done. The first result stands, however well it is done again. */
export type ResultDetail = ({ kind: "lesson"; id: string } | { kind: "puzzle"; id: number }) & {
  firstTry: boolean;
  /** The wrong answers, and the right one. */
  tries: number;
};

export interface SementesGameElement extends HTMLElement {
  /** A copy of the game on the board, or null until there is one. */
  get game(): Game | null;
  /** Sets the attribute `game`, as frameworks expect of a property. */
  set game(code: string | null | undefined);
  /** Presses one of the six numbers, for the player here. Returns whether that made a move. */
  play(house: number): boolean;
}

declare global {
  // The events bubble, so any ancestor may listen.
  interface GlobalEventHandlersEventMap {
    move: CustomEvent<MoveDetail>;
    gameover: CustomEvent<Outcome>;
    result: CustomEvent<ResultDetail>;
  }
}

// A server that renders a page has no DOM. Unlike `import`, a bundled `require` can be conditional without being late.
if (typeof customElements !== "undefined") require("./sementes-game.ts").defineElement();
