// A tree of moves, laid out as on a score sheet: a row for each pair of turns, and variations indented below theirs.
import type { Node, Tree } from "./tree.ts";

export interface Row {
  number: number;
  nodes: Node[];
  variations: Variation[];
}

/** A run of moves. One that has branches of its own is several, with those between them at a greater depth. */
export interface Variation {
  depth: number;
  nodes: Node[];
}

export function scoreSheet({ start, played }: Tree): Row[] {
  // A position that was set up has no moves that were played, so its first variation takes their place.
  const main = played.length > 1 ? played.slice(1) : firstLine(start.children[0]);
  const rows: Row[] = [];
  for (const [index, node] of main.entries()) {
    const number = Math.max(1, node.move?.row ?? 0);
    const row = rows[number - 1] ?? { number, nodes: [], variations: [] };
    const branches = [...(node.parent?.children.slice(1) ?? []), ...(index === main.length - 1 ? node.children : [])];
    row.nodes.push(node);
    for (const branch of branches) addVariation(branch, 1, row.variations);
    rows[number - 1] = row;
  }
  return rows;
}

function firstLine(first: Node | undefined): Node[] {
  const nodes: Node[] = [];
  for (let node = first; node; node = node.children[0]) nodes.push(node);
  return nodes;
}

function addVariation(first: Node, depth: number, variations: Variation[]): void {
  let nodes: Node[] = [];
  for (const node of firstLine(first)) {
    if (nodes.length === 0) variations.push({ depth, nodes });
    nodes.push(node);
    const others = node === first ? [] : (node.parent?.children.slice(1) ?? []);
    for (const other of others) addVariation(other, depth + 1, variations);
    if (others.length > 0) nodes = [];
  }
}
