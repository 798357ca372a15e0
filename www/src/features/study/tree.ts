// A game's tree of moves, as plain data read from its record. A change gives a new record, and so a new tree.
import { type Line, type ListedMove, lineOfLink, type StudyCore } from "../../engine/index.ts";
import { type RecordParts, withStudy } from "../../engine/record.ts";

export interface Node {
  /** The engine's name for it, in this tree alone. */
  id: number;
  /** The action that leads here, and the node before it. The start has neither. */
  move?: ListedMove;
  parent?: Node;
  /** The one that was played comes first. */
  children: Node[];
  /** How many actions lead here. */
  depth: number;
  isPlayed: boolean;
  comment: string;
}

export class Tree {
  readonly start: Node = { id: 0, children: [], depth: 0, isPlayed: true, comment: "" };
  /** The start, and the node of each action that was played. */
  readonly played: Node[];
  readonly parts: RecordParts;

  constructor(parts: RecordParts) {
    this.parts = parts;
    this.played = withStudy(parts, (core) => {
      const [nodes, played] = [new Map([[0, this.start]]), new Set(core.played())];
      this.start.comment = core.comment(0);
      for (const move of core.moves()) {
        const [{ node: id, comment }, parent = this.start] = [move, nodes.get(move.parent)];
        const node = { id, move, parent, children: [], depth: parent.depth + 1, isPlayed: played.has(id), comment };
        parent.children.push(node);
        nodes.set(id, node);
      }
      return [...nodes.values()].filter(({ isPlayed }) => isPlayed);
    });
  }

  get end(): Node {
    return this.played[this.played.length - 1] ?? this.start;
  }

  /** Follows a path for as long as the tree has it. */
  nodeAt(path: string): Node {
    let node = this.start;
    for (const digit of path) {
      const next = node.children.find((child) => digitOf(child) === digit);
      if (!next) break;
      node = next;
    }
    return node;
  }

  lineAt({ id }: Node): Line {
    return withStudy(this.parts, (core) => lineOfLink(core.linkTo(id)));
  }

  /** It throws if the rules or a record's limits refuse the change. */
  recordAfter(change: (core: StudyCore) => unknown): string {
    return withStudy(this.parts, (core) => {
      change(core);
      return core.record();
    });
  }
}

const digitOf = ({ move }: Node): string => String(move?.house ?? 0);

/** The nodes from the first action to `node`. */
function wayTo(node: Node): Node[] {
  const way = [];
  for (let each = node; each.parent; each = each.parent) way.push(each);
  return way.reverse();
}

/** Names a node in any tree of its game, by a digit for each action: its house, or 0 for an early end. */
export const pathOf = (node: Node): string => wayTo(node).map(digitOf).join("");

/** Whether some branch on the way to `node` has another variation before it. */
export const canPromote = (node: Node): boolean =>
  wayTo(node).some((each) => !each.isPlayed && each.parent?.children.find(({ isPlayed }) => !isPlayed) !== each);
