// A game's tree of moves, and a place in it. Nothing here changes the moves that were played.
import {
  type GameState,
  type Line,
  type ListedMove,
  lineOfLink,
  linkOf,
  playOn,
  type Step,
  StudyCore,
  stateOf,
} from "../../engine/index.ts";
import type { RecordParts } from "../../engine/record.ts";

export const START = 0;

export class Study {
  /** The start, and the node of each action that was played. */
  readonly played: readonly number[];
  /** Where the board stands. */
  node: number;
  line: Line;
  state: GameState;
  readonly #core: StudyCore;
  #moves = new Map<number, ListedMove>();
  #children = new Map<number, ListedMove[]>();

  /** It stands at the end of the game. */
  constructor({ line, record }: RecordParts) {
    this.#core = new StudyCore(linkOf(line), record);
    this.played = [...this.#core.played()];
    this.node = this.end;
    this.line = line;
    this.state = stateOf(line);
    this.#list();
  }

  /** The action that leads to `node`. */
  move(node = this.node): ListedMove | undefined {
    return this.#moves.get(node);
  }

  /** The one that was played comes first. */
  children(node = this.node): readonly ListedMove[] {
    return this.#children.get(node) ?? [];
  }

  /** The node of the last action that was played. */
  get end(): number {
    return this.played[this.played.length - 1] ?? START;
  }

  /** The score sheet's row once this many actions had been played. */
  rowAfter(count: number): number {
    return this.move(this.played[count] ?? START)?.row ?? 0;
  }

  get isInGame(): boolean {
    return this.played[this.state.played] === this.node;
  }

  /** How many of the game's own actions lie on the way here. */
  get branchPoint(): number {
    let [node, count] = [this.node, this.state.played];
    for (; this.played[count] !== node; count--) node = this.move(node)?.parent ?? START;
    return count;
  }

  /** The way here, as a digit for each action: its house, or 0 for an early end. */
  get path(): string {
    let path = "";
    for (let move = this.move(); move; move = this.move(move.parent)) path = (move.house ?? 0) + path;
    return path;
  }

  comment(node: number): string {
    return this.#core.comment(node);
  }

  /** A record has no place for a comment on an early end. */
  takesComment(node: number): boolean {
    return node === START || this.move(node)?.house !== undefined;
  }

  /** Whether some branch on the way here has another variation before it. */
  get canPromote(): boolean {
    for (let move = this.move(); move; move = this.move(move.parent)) {
      const [first] = this.children(move.parent).filter(({ node }) => !this.played.includes(node));
      if (this.played.includes(move.node)) return false;
      if (first !== move) return true;
    }
    return false;
  }

  record(): string {
    return this.#core.record();
  }

  go(node: number): void {
    this.node = node;
    this.line = lineOfLink(this.#core.linkTo(node));
    this.state = stateOf(this.line);
  }

  /** Follows a `path` for as long as the tree has it. */
  follow(path: string): void {
    let node = START;
    for (const digit of path) {
      const next = this.children(node).find(({ house = 0 }) => String(house) === digit);
      if (!next) break;
      node = next.node;
    }
    this.go(node);
  }

  /** Sows a house from here, in a new variation unless the tree has that move. It throws if the rules refuse. */
  play(house: number): Step[] {
    const { steps } = playOn(this.line, house);
    const node = this.#core.play(this.node, house);
    if (!this.#moves.has(node)) this.#list();
    this.go(node);
    return steps;
  }

  promote(): void {
    this.#core.promote(this.node);
    this.#list();
  }

  /** Deletes the variation from this move on, and goes back to before it. */
  remove(): void {
    const move = this.move();
    if (!move || this.isInGame) return;
    this.#core.remove(move.node);
    this.#list();
    this.go(move.parent);
  }

  setComment(node: number, text: string): void {
    this.#core.setComment(node, text);
    this.#list();
  }

  dispose(): void {
    this.#core.free();
  }

  #list(): void {
    this.#moves = new Map(this.#core.moves().map((move) => [move.node, move]));
    this.#children = new Map([START, ...this.#moves.keys()].map((node) => [node, []]));
    for (const move of this.#moves.values()) this.#children.get(move.parent)?.push(move);
  }
}
