// The entry point of `sementes/element`.
import type { Outcome, Side } from "../engine/api.ts";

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
