// A tree of moves, laid out as on a score sheet: a row for each pair of turns, and variations indented below theirs.
import type { ListedMove } from "../../engine/index.ts";
import { START, type Study } from "./study.ts";

export interface Row {
  number: number;
  moves: ListedMove[];
  variations: Variation[];
}

/** A run of moves. One that has branches of its own is several, with those between them at a greater depth. */
export interface Variation {
  depth: number;
  moves: ListedMove[];
}

type Tree = Pick<Study, "played" | "move" | "children">;

export function scoreSheet(tree: Tree): Row[] {
  const rows: Row[] = [];
  const rowOf = ({ row }: ListedMove): Row => {
    const number = Math.max(1, row);
    rows[number - 1] ??= { number, moves: [], variations: [] };
    return rows[number - 1] as Row;
  };
  const played = tree.played.flatMap((node) => tree.move(node) ?? []);
  // A position that was set up has no moves that were played, so its first variation takes their place.
  const main = played.length > 0 ? played : firstLine(tree, tree.children(START)[0]);
  for (const move of main) rowOf(move).moves.push(move);
  for (const [index, node] of [START, ...main.map((move) => move.node)].entries()) {
    const beside = main[index] ?? main[index - 1];
    for (const branch of tree.children(node)) {
      if (beside && branch !== main[index]) addVariation(tree, branch, 1, rowOf(beside).variations);
    }
  }
  return rows;
}

function firstLine(tree: Tree, first: ListedMove | undefined): ListedMove[] {
  const moves: ListedMove[] = [];
  for (let move = first; move; move = tree.children(move.node)[0]) moves.push(move);
  return moves;
}

function addVariation(tree: Tree, first: ListedMove, depth: number, variations: Variation[]): void {
  let moves: ListedMove[] = [];
  for (const move of firstLine(tree, first)) {
    if (moves.length === 0) variations.push({ depth, moves });
    moves.push(move);
    const others = move === first ? [] : tree.children(move.parent).slice(1);
    for (const other of others) addVariation(tree, other, depth + 1, variations);
    if (others.length > 0) moves = [];
  }
}
