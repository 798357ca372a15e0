// All that the study board does, without its looks: where it stands, what Tux is asked, and what is kept.
import { pitOf, shownNumber } from "../../board/pits.ts";
import {
  type GameState,
  isFailure,
  type KeyMove,
  type Line,
  playOn,
  type Report,
  type Side,
  type StudyCore,
  stateOf,
} from "../../engine/index.ts";
import { review } from "../../generated/words.ts";
import { playerNames } from "../../play/narration.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import { otherSide, ownSide } from "../../settings/lineup.ts";
import type { Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host } from "../screen.ts";
import { Opinion } from "./opinion.ts";
import { reportOn } from "./report.ts";
import { gameOnBoard, position, type Subject } from "./subject.ts";
import { type Node, pathOf, Tree } from "./tree.ts";

export const USES = ["match", "pupil", "animator", "notes", "sound"] as const;
type Uses = (typeof USES)[number];

export class StudyController {
  readonly host: Host<Uses>;
  readonly subject: Subject;
  readonly opinion: Opinion;
  tree!: Tree;
  /** Where the board stands, and the game there. */
  node!: Node;
  line!: Line;
  state!: GameState;
  /** It has none while it sums the game up, before the first step. */
  path: string | undefined;
  /** The key move being looked at. The board then stands just before it. */
  keyMove: KeyMove | undefined;
  report: Report | undefined;
  /** How much of the report is done, while Tux is making it. */
  progress: number | undefined;
  bottom: Side;
  showsTux: boolean;
  /** How often the tree has changed other than by an edit here. */
  reloads = 0;
  readonly #onRemark: () => void;
  #visit = new AbortController();
  /** What the subject held when the tree was read. */
  #kept: string | undefined;
  /** Offers to put back what was deleted. */
  #putBack: Note | undefined;

  /**
   * `query` has the `position` to study as a link's code, the `path` to stand at, and `tux` to ask him.
   * `onRemark` hears when there is something new to say.
   */
  constructor(host: Host<Uses>, query: string | undefined, onRemark: () => void) {
    const asked = new URLSearchParams(query);
    const link = asked.get("position");
    this.host = host;
    this.#onRemark = onRemark;
    this.subject = link ? position(host, link) : gameOnBoard(host);
    // The browser's Back can bring a query about an earlier game, and Tux must not speak of this one unasked.
    const isAboutSubject = link !== null || asked.get("game") === this.subject.name;
    this.path = (isAboutSubject ? asked.get("path") : null) ?? undefined;
    this.showsTux = isAboutSubject && asked.has("tux") && this.subject.allowsTux;
    this.bottom = ownSide(this.subject.lineup) ?? "south";
    this.opinion = new Opinion((line) => {
      host.match.noteAdvice(line);
      host.update();
    });
    this.#read(this.subject.kept());
  }

  /** What opens it again as it stands. */
  get query(): string {
    const query = new URLSearchParams({ [this.subject.isPosition ? "position" : "game"]: this.subject.name });
    if (this.path !== undefined) query.set("path", this.path);
    if (this.showsTux) query.set("tux", "");
    return String(query);
  }

  get words() {
    return review[this.host.language];
  }

  get names(): Record<Side, string> {
    return playerNames(this.subject.lineup, this.host.language);
  }

  /** The number that the board shows for a house. */
  number(side: Side, house: number): number {
    return shownNumber(pitOf(side, house), this.host.settings.numbers);
  }

  /** The move that is talked about and commented on. */
  get current(): Node {
    return (this.keyMove && this.tree.played[this.keyMove.number]) ?? this.node;
  }

  /** The last action of the game itself on the way here or, in a variation, the one that it replaces. */
  get depthInGame(): number {
    let node = this.current;
    while (node.parent && !node.isPlayed && !node.parent.isPlayed) node = node.parent;
    return node.depth;
  }

  /** The next key move, or else the first. */
  get nextKeyMove(): Node | undefined {
    const keyMoves = this.report?.keyMoves ?? [];
    const next = keyMoves.find(({ number }) => number > this.depthInGame) ?? keyMoves[0];
    return next && this.tree.played[next.number];
  }

  /** Past the last move, it is that of Tux's line. */
  get nextHouse(): number | undefined {
    return this.node.children[0]?.move?.house ?? (this.subject.allowsMoves ? this.opinion.values[0]?.house : undefined);
  }

  keyMoveAt(node: Node | undefined): KeyMove | undefined {
    return this.report?.keyMoves.find(({ number }) => this.tree.played[number] === node);
  }

  /** The seeds that a move of the game threw away. */
  lostBy({ isPlayed, depth }: Node): number {
    return (isPlayed && this.report?.lost[depth - 1]) || 0;
  }

  enter(): void {
    this.#visit = new AbortController();
    this.refresh();
    this.#consult();
  }

  leave(): void {
    this.#visit.abort();
    this.opinion.follow();
    this.progress = undefined;
    this.#withdrawPutBack();
  }

  /** Takes in what another tab has added, so that the next change here does not wipe it out. */
  refresh(): void {
    if (this.subject.kept() === this.#kept) return;
    const { depth } = this.node;
    this.reloads++;
    this.#read(this.subject.kept());
    if (this.node.depth !== depth) this.#consult();
  }

  /** A key move is shown from the position before it. */
  open(node: Node | undefined): void {
    const keyMove = this.keyMoveAt(node);
    this.show(keyMove ? node?.parent : node, keyMove);
  }

  show(node: Node | undefined, keyMove?: KeyMove): void {
    if (!node) return;
    this.host.animator.skip();
    [this.path, this.keyMove] = [pathOf(node), keyMove];
    this.#stand();
    this.#consult();
    this.#onRemark();
    this.host.update();
  }

  stepForward(): void {
    const [next] = this.node.children;
    if (next && (!next.move?.house || (!this.keyMove && this.keyMoveAt(next)))) this.open(next);
    else if (this.nextHouse) this.#sow([this.nextHouse]);
  }

  /** Goes to the move above or below this one, among those made from the same position. */
  switchBranch(by: 1 | -1): void {
    const branches = this.current.parent?.children ?? [];
    this.open(branches[branches.indexOf(this.current) + by]);
  }

  tryMoves(houses: readonly number[]): void {
    if (this.subject.allowsMoves && !this.state.outcome) this.#sow(houses);
  }

  switchTux(): void {
    this.showsTux = !this.showsTux;
    this.#consult();
    this.host.update();
  }

  turnBoard(): void {
    this.host.animator.skip();
    this.bottom = otherSide(this.bottom);
    this.host.update();
  }

  setComment(text: string): void {
    this.#edit((core) => core.setComment(this.current.id, text));
  }

  promote(): void {
    this.#edit((core) => core.promote(this.node.id));
  }

  /** Deletes the variation from this move on, and goes back to before it. */
  remove(): void {
    const [record, path] = [this.tree.recordAfter(() => {}), pathOf(this.node)];
    const press = (): void => {
      this.#keep(record);
      this.show(this.tree.nodeAt(path));
    };
    this.#edit((core) => core.remove(this.node.id));
    this.show(this.node);
    this.#putBack = () => ({
      text: this.words.removed,
      button: { label: this.words.putBack, icon: ICONS.undo, press },
    });
    this.host.notes.pin(this.#putBack);
  }

  #sow(houses: readonly number[]): void {
    const path = pathOf(this.node) + houses.join("");
    const play = (core: StudyCore) => houses.reduce((node, house) => core.play(node, house), this.node.id);
    if (this.tree.nodeAt(path).depth < path.length && !this.#edit(play)) return;
    this.show(this.tree.nodeAt(path));
    const before = this.tree.lineAt(this.tree.nodeAt(path.slice(0, -1)));
    void this.host.animator.animate(stateOf(before).pits, playOn(before, Number(path.slice(-1))).steps);
  }

  /** Tells whether the change was made, and the pupil why not. */
  #edit(change: (core: StudyCore) => unknown): boolean {
    try {
      this.#keep(this.tree.recordAfter(change));
      return true;
    } catch (error) {
      if (!isFailure(error)) throw error;
      this.host.sound("refuse");
      this.host.notes.flash((language) => ({ text: describeOpenError(error, language) }));
      return false;
    }
  }

  #keep(record: string): void {
    this.subject.keep(record);
    this.#read(record);
    this.host.update();
  }

  #read(record: string | undefined): void {
    this.#withdrawPutBack();
    this.#kept = this.subject.kept();
    this.tree = new Tree({ line: this.subject.line, record });
    this.#stand();
  }

  /** After another change, putting the old record back would lose that one. */
  #withdrawPutBack(): void {
    if (this.#putBack) this.host.notes.unpin(this.#putBack);
    this.#putBack = undefined;
  }

  #stand(): void {
    this.node = this.path === undefined ? this.tree.end : this.tree.nodeAt(this.path);
    this.line = this.tree.lineAt(this.node);
    this.state = stateOf(this.line);
  }

  #consult(): void {
    const isWanted = this.showsTux && !this.state.outcome;
    // In a game under way he waits to be asked, since his opinion means that a win will not count for the level.
    if (this.showsTux || this.host.match.state.outcome) void this.#makeReport();
    this.opinion.follow(isWanted ? this.line : undefined, this.subject.isPosition && !this.node.parent);
  }

  async #makeReport(): Promise<void> {
    const { host } = this;
    if (this.report || this.progress !== undefined || this.tree.played.length === 1) return;
    const onProgress = (share: number): void => {
      if (share - (this.progress ?? 0) < 0.02) return;
      this.progress = share;
      host.update();
    };
    this.progress = 0;
    this.report = await reportOn(host, { signal: this.#visit.signal, onProgress });
    this.progress = undefined;
    host.match.noteAdvice(this.subject.line);
    if (this.path === undefined) this.#onRemark();
    host.update();
  }
}
