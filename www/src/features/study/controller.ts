// All that the study board does, without its looks: where it stands, what Tux is asked, and what is kept.
import { isFailure, type KeyMove, type ListedMove, type Report, type Side } from "../../engine/index.ts";
import { narration, review } from "../../generated/words.ts";
import { whyNotCounted } from "../../play/fair-win.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import { otherSide, ownSide, tuxSide } from "../../settings/lineup.ts";
import type { Note } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import type { Host } from "../screen.ts";
import { Commentary, type Remark } from "./commentary.ts";
import { Opinion } from "./opinion.ts";
import { reportOn } from "./report.ts";
import { START, Study } from "./study.ts";
import { gameOnBoard, position, type Subject } from "./subject.ts";

type Uses = "match" | "pupil" | "animator" | "notes" | "voice" | "sound";

export class StudyController {
  readonly subject: Subject;
  readonly opinion: Opinion;
  /** It lasts from `enter` to `leave`. */
  study!: Study;
  report: Report | undefined;
  /** How much of the report is done, while Tux is making it. */
  progress: number | undefined;
  /** The key move being looked at. The board then stands just before it. */
  keyMove: KeyMove | undefined;
  bottom: Side;
  showsTux: boolean;
  readonly #host: Host<Uses>;
  #visit = new AbortController();
  /** Where it stands. It has none while it sums the game up, before the first step. */
  #path: string | undefined;
  /** The subject's record, as the tree knows it. */
  #record: string | undefined;
  /** Offers to put back what was deleted. */
  #putBack: Note | undefined;

  /** `query` has the `position` to study as a link's code, the `path` to stand at, and `tux` to ask him. */
  constructor(host: Host<Uses>, query?: string) {
    const asked = new URLSearchParams(query);
    const link = asked.get("position");
    this.#host = host;
    this.subject = link ? position(host, link) : gameOnBoard(host);
    // The browser's Back can bring a query about an earlier game, and Tux must not speak of this one unasked.
    const isAboutSubject = link !== null || asked.get("game") === this.subject.name;
    this.#path = (isAboutSubject ? asked.get("path") : null) ?? undefined;
    this.showsTux = isAboutSubject && asked.has("tux") && this.subject.allowsTux;
    this.bottom = ownSide(this.subject.lineup) ?? "south";
    this.opinion = new Opinion((line) => {
      host.match.noteAdvice(line);
      host.update();
    });
  }

  /** What opens it again as it stands. */
  get query(): string {
    const { isPosition, name } = this.subject;
    const query = {
      [isPosition ? "position" : "game"]: name,
      ...(this.#path !== undefined && { path: this.#path }),
      ...(this.showsTux && { tux: "" }),
    };
    return String(new URLSearchParams(query));
  }

  get commentary(): Commentary {
    return new Commentary(this.subject.lineup, this.#host.language, this.#host.settings.numbers);
  }

  /** The move that is talked about and commented on. */
  get current(): number {
    return (this.keyMove && this.study.played[this.keyMove.number]) ?? this.study.node;
  }

  get canStepBack(): boolean {
    return this.current !== START;
  }

  get canStepForward(): boolean {
    return this.study.children().length > 0 || this.#nextHouse !== undefined;
  }

  /** The node of the next key move, or else of the first. */
  get nextKeyMove(): number | undefined {
    const { study, report: { keyMoves = [] } = {} } = this;
    // After trying another move in place of a key one, the next is the one after it.
    const passed = study.branchPoint + (this.keyMove || !study.isInGame ? 1 : 0);
    const next = keyMoves.find(({ number }) => number > passed) ?? keyMoves[0];
    return next && study.played[next.number];
  }

  get remark(): Remark {
    const { commentary, study, keyMove, opinion } = this;
    const row = study.move(this.current)?.row;
    if (keyMove) return commentary.keyMove(keyMove, study.state, row);
    if (opinion.advice) return commentary.advice(opinion.advice, opinion.values, study.state);
    if (this.#path !== undefined) return commentary.lastMove(study.state, study.isInGame, row);
    return { heading: commentary.result(study.state), text: this.#summary(), marks: [] };
  }

  enter(): void {
    this.#visit = new AbortController();
    this.#readTree();
    // In a game under way he waits to be asked, since his opinion means that a win will not count for the level.
    if (this.showsTux || this.#host.match.state.outcome) void this.#makeReport();
    this.#consult();
  }

  leave(): void {
    this.#visit.abort();
    this.opinion.follow();
    this.progress = undefined;
    this.#withdrawPutBack();
    this.study.dispose();
  }

  /** Takes in what another tab has added, so that the next change here does not wipe it out. */
  refresh(): void {
    if (this.subject.kept() === this.#record) return;
    const { study } = this;
    this.#withdrawPutBack();
    this.#readTree();
    if (this.study.state.position !== study.state.position) this.#consult();
    study.dispose();
  }

  keyMoveAt(node: number): KeyMove | undefined {
    return this.report?.keyMoves.find(({ number }) => this.study.played[number] === node);
  }

  /** A key move is shown from the position before it. */
  open(node: number): void {
    const keyMove = this.keyMoveAt(node);
    this.show(keyMove ? (this.study.move(node)?.parent ?? START) : node, keyMove);
  }

  show(node: number, keyMove?: KeyMove): void {
    this.#host.animator.skip();
    this.study.go(node);
    this.#arrive(keyMove);
  }

  stepBack(): void {
    const node = this.study.move(this.current)?.parent;
    if (node !== undefined) this.show(node);
  }

  stepForward(): void {
    const [next] = this.study.children();
    const house = this.#nextHouse;
    if (next && (!next.house || (!this.keyMove && this.keyMoveAt(next.node)))) this.open(next.node);
    else if (house) this.#sow([house]);
  }

  /** Goes to the move above or below this one, among those made from the same position. */
  switchBranch(by: 1 | -1): void {
    const move = this.study.move(this.current);
    const branches: readonly ListedMove[] = move ? this.study.children(move.parent) : [];
    const other = move && branches[branches.indexOf(move) + by];
    if (other) this.open(other.node);
  }

  tryMoves(houses: readonly number[]): void {
    if (this.subject.allowsMoves && !this.study.state.outcome) this.#sow(houses);
  }

  switchTux(): void {
    this.showsTux = !this.showsTux;
    if (this.showsTux) void this.#makeReport();
    this.#consult();
    this.#host.update();
  }

  turnBoard(): void {
    this.#host.animator.skip();
    this.bottom = otherSide(this.bottom);
    this.#host.update();
  }

  setComment(text: string): void {
    this.study.setComment(this.current, text);
    this.#keep();
  }

  promote(): void {
    this.study.promote();
    this.#keep();
  }

  remove(): void {
    const [record, path] = [this.study.record(), this.#path];
    const press = (): void => {
      this.subject.keep(record);
      this.#path = path;
      this.refresh();
      this.show(this.study.node);
    };
    this.study.remove();
    this.#keep();
    this.show(this.study.node);
    this.#putBack = (language) => ({
      text: review[language].removed,
      button: { label: review[language].putBack, icon: ICONS.undo, press },
    });
    this.#host.notes.pin(this.#putBack);
  }

  /** Past the last move, it is that of Tux's line. */
  get #nextHouse(): number | undefined {
    return this.study.children()[0]?.house ?? (this.subject.allowsMoves ? this.opinion.values[0]?.house : undefined);
  }

  #readTree(): void {
    this.#record = this.subject.kept();
    this.study = new Study({ line: this.subject.line, record: this.#record });
    if (this.#path !== undefined) this.study.follow(this.#path);
  }

  #keep(): void {
    this.subject.keep(this.study.record());
    this.#record = this.subject.kept();
    this.#withdrawPutBack();
    this.#host.update();
  }

  /** After another change, putting the old record back would lose that one. */
  #withdrawPutBack(): void {
    if (this.#putBack) this.#host.notes.unpin(this.#putBack);
    this.#putBack = undefined;
  }

  #sow(houses: readonly number[]): void {
    const [host, study] = [this.#host, this.study];
    host.animator.skip();
    try {
      for (const [index, house] of houses.entries()) {
        const [{ pits }, isNew] = [study.state, !study.children().some((each) => each.house === house)];
        const steps = study.play(house);
        if (isNew) this.#keep();
        if (index === houses.length - 1) void host.animator.animate(pits, steps);
      }
      this.#arrive();
    } catch (error) {
      if (!isFailure(error)) throw error;
      host.sound("refuse");
      host.notes.flash((language) => ({ text: describeOpenError(error, language) }));
    }
  }

  #arrive(keyMove?: KeyMove): void {
    this.keyMove = keyMove;
    this.#path = this.study.path;
    this.#consult();
    this.#tell(keyMove !== undefined);
    this.#host.update();
  }

  #consult(): void {
    const { line, state, node } = this.study;
    const isWanted = this.showsTux && !state.outcome;
    this.opinion.follow(isWanted ? line : undefined, this.subject.isPosition && node === START);
  }

  async #makeReport(): Promise<void> {
    const host = this.#host;
    if (this.report || this.progress !== undefined || this.study.played.length === 1) return;
    const onProgress = (share: number): void => {
      if (share - (this.progress ?? 0) < 0.02) return;
      this.progress = share;
      host.update();
    };
    this.progress = 0;
    this.report = await reportOn(host, { signal: this.#visit.signal, onProgress });
    this.progress = undefined;
    host.match.noteAdvice(this.subject.line);
    if (this.#path === undefined) this.#tell(true);
    host.update();
  }

  /** Tux speaks aloud only where he has something to teach. */
  #tell(isAloud: boolean): void {
    const { heading, text } = this.remark;
    this.#host.tellScreenReader(`${heading} ${text} ${this.study.comment(this.current)}`.trim());
    if (isAloud) this.#host.voice.say(`${heading} ${text}`.trim());
  }

  #summary(): string {
    const { language, match } = this.#host;
    const { study, subject, report } = this;
    const words = review[language];
    const length = study.played.length - 1;
    if (!subject.allowsTux) return words.afterTheGame;
    if (length === 0)
      return this.opinion.isThinking && subject.isPosition ? narration[language].thinking : words.tryAMove;
    if (this.progress !== undefined) return words.studying;
    const couldCount = tuxSide(subject.lineup) && !whyNotCounted(match);
    if (!report) return couldCount ? `${words.goOver} ${words.askingCosts}` : words.goOver;
    const studied = report.standings.length - 1;
    const found = words.keyMovesFound(report.keyMoves.length);
    return studied < length ? `${found} ${words.onlyFirstMoves(study.rowAfter(studied))}` : found;
  }
}
