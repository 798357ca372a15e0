// Questions about a game that is held as plain data. Nothing that they return needs freeing.
import type { GameState, Line, Move, Overlap, Relation, Start, Step } from "../generated/wasm/sementes.js";
import { GameCore } from "../generated/wasm/sementes.js";
import { lend } from "./lend.ts";

/** A game to play on, which the caller frees. */
export const replayLine = ({ rules, start, moves, ending }: Line): GameCore =>
  GameCore.replay(rules, start, moves, ending);

export const withLine = <Value>(line: Line, use: (game: GameCore) => Value): Value => lend(replayLine(line), use);

export const stateOf = (line: Line): GameState => withLine(line, (game) => game.state());
export const startOf = (line: Line): Start => withLine(line, (game) => game.start());
export const movesOf = (line: Line): Move[] => withLine(line, (game) => game.moves());
export const linkOf = (line: Line): string => withLine(line, (game) => game.toLink());
export const lineOfLink = (code: string): Line => lend(GameCore.fromLink(code), (game) => game.line());

/** How `line` stands to `other`: it is `"later"` if it goes on from there. */
export function compareLines(line: Line, other: Line): Relation {
  return overlapOf(line, other).relation;
}

export function overlapOf(line: Line, other: Line): Overlap {
  return withLine(line, (game) => withLine(other, (otherGame) => game.overlap(otherGame)));
}

/** The game one move on, and what that move did. */
export function playOn(line: Line, house: number): { line: Line; state: GameState; steps: Step[] } {
  return withLine(line, (game) => {
    const steps = game.play(house);
    return { line: game.line(), state: game.state(), steps };
  });
}

/** The seeds that these steps harvest or capture. */
export const seedsTaken = (steps: readonly Step[]): number =>
  steps.reduce((total, step) => total + (step.kind === "harvest" ? step.seeds : 0), 0);

/** Takes actions back until `played` of them stand. */
export function undoTo(game: GameCore, played: number): void {
  for (let at = game.state().played; at > played; at--) game.undo();
}

/** The game as it stood after so many actions. */
export function lineAt(line: Line, played: number): Line {
  return withLine(line, (game) => {
    undoTo(game, played);
    return game.line();
  });
}
