// Rule sets, and the boards that games start from.
import { arrangementText } from "../generated/wasm/full/only.ts";
import {
  GameCore,
  type GameState,
  type Handicap,
  type Line,
  type Rules,
  ruleSet,
  type Side,
  startPosition,
  withHandicap,
} from "../generated/wasm/sementes.js";
import { lend } from "./lend.ts";
import { stateOf } from "./line.ts";

/** Whether `id` names rules, be it in their written form or another. */
export function isRules(id: unknown): id is Rules {
  try {
    return typeof id === "string" && Boolean(ruleSet(id));
  } catch {
    return false;
  }
}

/** A game with no moves yet. `position` beats the rest. Throws if the rules allow no such start. */
export function newLine(start: {
  rules: Rules;
  position?: string;
  seeds?: number;
  first?: Side;
  handicap?: Handicap;
}): Line {
  const { rules, seeds, first = "south", handicap } = start;
  const board = start.position ?? startPosition(rules, seeds, first);
  const position = handicap && !start.position ? withHandicap(rules, board, handicap.side, handicap.seeds) : board;
  return lend(new GameCore(rules, position), (game) => game.line());
}

/** The text of these seeds, whether or not they make a position. `readArrangement` reads it back. */
export function positionText(pits: readonly number[], turn: Side): string {
  return arrangementText(Uint8Array.from(pits), turn);
}

/** The game that would start at `position`, perhaps already over, or the engine's objection. */
export function checkPosition(rules: Rules, position: string): { state: GameState } | { error: unknown } {
  try {
    return { state: stateOf({ rules, start: position, moves: "" }) };
  } catch (error) {
    return { error };
  }
}
