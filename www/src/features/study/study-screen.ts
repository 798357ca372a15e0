// The study board: a game's key moves first, then any other move, with Tux thinking along.

import { html, nothing, type TemplateResult } from "lit/html.js";
import {
  isFailure,
  type KeyMove,
  type ListedMove,
  linkOf,
  type Report,
  type Side,
  startOf,
} from "../../engine/index.ts";
import { narration, review } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import { playerNames } from "../../play/narration.ts";
import { describeOpenError } from "../../play/open-errors.ts";
import { otherSide, ownSide } from "../../settings/lineup.ts";
import { lineupWithin } from "../../settings/locks.ts";
import { boardWithPanel } from "../../widgets/board-with-panel.ts";
import { buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { describeStanding } from "../coach/coaching.ts";
import { offerWayBack } from "../game/starting.ts";
import type { Basics, Board, Navigation, Notes, Play, Pupils, Route, Screen, Speaking } from "../screen.ts";
import { Commentary, type Remark } from "./commentary.ts";
import { graph } from "./graph.ts";
import { moveList } from "./move-list.ts";
import { Opinion } from "./opinion.ts";
import { lines, worths } from "./opinion-view.ts";
import { reportOn } from "./report.ts";
import { scoreSheet } from "./score-sheet.ts";
import { START, Study } from "./study.ts";
import { gameOnBoard, position, type Subject } from "./subject.ts";
import { tools } from "./tools.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Board & Play;

export class StudyScreen implements Screen {
  readonly kind = "exercise";
  readonly #host: Host;
  readonly #subject: Subject;
  readonly #opinion: Opinion;
  #visit = new AbortController();
  #study!: Study;
  /** Where it stands. It has none while it sums the game up, before the first step. */
  #path: string | undefined;
  #report: Report | undefined;
  /** How much of the report is done, while Tux is making it. */
  #progress: number | undefined;
  /** The key move being looked at. The board then stands just before it. */
  #keyMove: KeyMove | undefined;
  #bottom: Side;
  #showsTux: boolean;
  #showsTools = false;

  /** `detail` is a query: the `position` to study as a link's code, the `path` to stand at, and `tux` to ask him. */
  constructor(host: Host, detail?: string) {
    const query = new URLSearchParams(detail);
    const link = query.get("position");
    this.#host = host;
    this.#subject = link ? position(host, link) : gameOnBoard(host);
    this.#path = query.get("path") ?? undefined;
    this.#showsTux = query.has("tux") && this.#subject.allowsTux;
    this.#bottom = ownSide(this.#subject.lineup) ?? "south";
    this.#opinion = new Opinion((line) => {
      host.match.noteAdvice(line);
      host.update();
    });
  }

  route(): Route {
    const { isPosition, line } = this.#subject;
    const query = {
      ...(isPosition && { position: linkOf(line) }),
      ...(this.#path !== undefined && { path: this.#path }),
      ...(this.#showsTux && { tux: "" }),
    };
    return { name: "review", detail: String(new URLSearchParams(query)) };
  }

  title(): string {
    const words = review[this.#host.language];
    return this.#subject.isPosition ? words.study : words.review;
  }

  subtitle(): string {
    const { south, north } = playerNames(this.#subject.lineup, this.#host.language);
    return `${south} – ${north}`;
  }

  enter(): void {
    this.#visit = new AbortController();
    this.#study = new Study(this.#subject);
    if (this.#path !== undefined) this.#study.follow(this.#path);
    const pause = () => this.#opinion.setPaused(document.hidden);
    document.addEventListener("visibilitychange", pause, { signal: this.#visit.signal });
    // In a game under way he waits to be asked, since his opinion means that a win will not count for the level.
    if (this.#showsTux || (this.#study.played.length > 1 && this.#host.match.state.outcome)) void this.#makeReport();
    this.#consult();
  }

  leave(): void {
    this.#visit.abort();
    this.#opinion.follow();
    this.#progress = undefined;
    this.#subject.record = this.#study.record();
    this.#study.dispose();
  }

  back(): void {
    this.#host.open(this.#subject.isPosition ? "editor" : "game");
  }

  key({ key }: KeyboardEvent): boolean {
    const { played } = this.#study;
    if (key === "ArrowLeft") this.#stepBack();
    else if (key === "ArrowRight") this.#stepForward();
    else if (key === "ArrowUp" || key === "ArrowDown") this.#switchBranch(key === "ArrowUp" ? -1 : 1);
    else if (key === "Home") this.#show(START);
    else if (key === "End") this.#show(played[played.length - 1] ?? START);
    else return false;
    return true;
  }

  onHouse(house: number): void {
    if (this.#subject.allowsMoves && !this.#study.state.outcome) this.#play([house]);
  }

  render(): TemplateResult {
    const { board, language, settings } = this.#host;
    const { lineup, allowsMoves } = this.#subject;
    const { state, comment } = this.#study;
    const { heading, text, marks } = this.#remark();
    board.show({
      language,
      pits: state.pits,
      oasis: state.oasis,
      names: playerNames(lineup, language),
      numbers: settings.numbers,
      bottom: this.#bottom,
      panel: state.outcome ? this.#bottom : state.turn,
      turn: state.outcome ? null : state.turn,
      playable: allowsMoves ? state.legal : [],
      marks,
      worths: worths(this.#opinion.values, state.turn, { language, numbers: settings.numbers }),
    });
    const message = html`<b>${heading}</b> ${text} ${comment && !this.#keyMove ? html`<q>${comment}</q>` : nothing}`;
    const panel = html`<div class="study-middle" ?data-with-tux=${this.#showsTux}>${this.#showsTools ? this.#tools() : this.#moves()}</div>${this.#buttons()}`;
    return boardWithPanel({ board: board.element, message, tone: this.#keyMove && "even" }, panel);
  }

  get #commentary(): Commentary {
    return new Commentary(this.#subject.lineup, this.#host.language, this.#host.settings.numbers);
  }

  #keyMoveAt(node: number | undefined): KeyMove | undefined {
    return this.#report?.keyMoves.find(({ number }) => this.#study.played[number] === node);
  }

  async #makeReport(): Promise<void> {
    const host = this.#host;
    if (this.#report || this.#progress !== undefined || this.#study.played.length === 1) return;
    const onProgress = (share: number): void => {
      if (share - (this.#progress ?? 0) < 0.02) return;
      this.#progress = share;
      host.update();
    };
    this.#progress = 0;
    this.#report = await reportOn(host, { signal: this.#visit.signal, onProgress });
    this.#progress = undefined;
    host.match.noteAdvice(this.#subject.line);
    if (this.#path === undefined) this.#tell(true);
    host.update();
  }

  #consult(): void {
    const { line, state, node } = this.#study;
    const isWanted = this.#showsTux && !state.outcome;
    this.#opinion.follow(isWanted ? line : undefined, this.#subject.isPosition && node === START);
  }

  #switchTux(): void {
    this.#showsTux = !this.#showsTux;
    if (this.#showsTux) void this.#makeReport();
    this.#consult();
    this.#host.update();
  }

  #stepBack(): void {
    const node = this.#keyMove ? this.#study.node : this.#study.move()?.parent;
    if (node !== undefined) this.#show(node);
  }

  /** Past the last move, it follows Tux's line. */
  get #nextHouse(): number | undefined {
    return this.#study.children()[0]?.house ?? (this.#subject.allowsMoves ? this.#opinion.values[0]?.house : undefined);
  }

  #stepForward(): void {
    const [next] = this.#study.children();
    const house = this.#nextHouse;
    if (next && (!next.house || (!this.#keyMove && this.#keyMoveAt(next.node)))) this.#open(next.node);
    else if (house) this.#play([house]);
  }

  #switchBranch(by: number): void {
    const move = this.#study.move();
    const branches = move ? this.#study.children(move.parent) : [];
    const other = move && branches[branches.indexOf(move) + by];
    if (other) this.#show(other.node);
  }

  #play(houses: readonly number[]): void {
    const [host, study] = [this.#host, this.#study];
    host.board.skip();
    try {
      for (const [index, house] of houses.entries()) {
        const [{ pits }, isNew] = [study.state, !study.children().some((each) => each.house === house)];
        const steps = study.play(house);
        if (isNew) this.#subject.keep(study.record());
        if (index === houses.length - 1) void host.animate(pits, steps);
      }
      this.#arrive();
    } catch (error) {
      if (!isFailure(error)) throw error;
      host.sound("refuse");
      host.flashNote((language) => ({ text: describeOpenError(error, language) }));
    }
  }

  /** A key move is shown from the position before it. */
  #open(node: number): void {
    const keyMove = this.#keyMoveAt(node);
    this.#show(keyMove ? (this.#study.move(node)?.parent ?? START) : node, keyMove);
  }

  #show(node: number, keyMove?: KeyMove): void {
    this.#host.board.skip();
    this.#study.go(node);
    this.#arrive(keyMove);
  }

  #arrive(keyMove?: KeyMove): void {
    this.#keyMove = keyMove;
    this.#path = this.#study.path;
    this.#consult();
    this.#tell(keyMove !== undefined);
    this.#host.update();
  }

  /** Tux speaks aloud only where he has something to teach. */
  #tell(isAloud: boolean): void {
    const { heading, text } = this.#remark();
    this.#host.tellScreenReader(`${heading} ${text} ${this.#keyMove ? "" : this.#study.comment}`.trim());
    if (isAloud) this.#host.say(`${heading} ${text}`.trim());
  }

  #remark(): Remark {
    const [commentary, { state, isInGame }, { advice }] = [this.#commentary, this.#study, this.#opinion];
    if (this.#keyMove) return commentary.keyMove(this.#keyMove, state);
    if (advice) return commentary.advice(advice, state);
    if (this.#path !== undefined) return commentary.lastMove(state, isInGame);
    return { heading: commentary.result(state), text: this.#summary(), marks: [] };
  }

  #summary(): string {
    const { language } = this.#host;
    const words = review[language];
    const length = this.#study.played.length - 1;
    if (!this.#subject.allowsTux) return words.afterTheGame;
    if (length === 0)
      return this.#opinion.isThinking && this.#subject.isPosition ? narration[language].thinking : words.tryAMove;
    if (!this.#report) return this.#progress === undefined ? words.askForOpinion : words.studying;
    const studied = this.#report.standings.length - 1;
    const found = words.keyMovesFound(this.#report.keyMoves.length);
    return studied < length ? `${found} ${words.onlyFirstMoves(studied)}` : found;
  }

  #moves(): TemplateResult {
    const { language, settings } = this.#host;
    const [words, study, commentary] = [review[language], this.#study, this.#commentary];
    const numbers = new Map(study.played.map((node, number) => [node, number]));
    const lost = ({ node }: ListedMove) => this.#report?.lost[(numbers.get(node) ?? 0) - 1] ?? 0;
    const describe = (move: ListedMove): string => {
      const { node, side, house, taken } = move;
      const number = numbers.get(node);
      const facts = [
        number ? `${words.move(number)}.` : words.whatIf,
        house ? commentary.sowing({ side, house }) : words.earlyEnd,
        house && taken > 0 && `+${taken}.`,
        this.#keyMoveAt(node) ? words.keyMove : lost(move) > 0 && words.mistake,
      ];
      return facts.filter(Boolean).join(" ");
    };
    const list = moveList({
      label: words.moves,
      rows: scoreSheet(study),
      first: startOf(this.#subject.line).first,
      names: playerNames(this.#subject.lineup, language),
      current: study.move(this.#keyMove ? study.played[this.#keyMove.number] : study.node),
      number: ({ side, house = 1 }) => commentary.number({ side, house }),
      mark: (move) => (this.#keyMoveAt(move.node) ? "key" : lost(move) > 0 ? "mistake" : undefined),
      describe,
      go: ({ node }) => this.#open(node),
    });
    const play = (houses: number[]) => this.#subject.allowsMoves && this.#play(houses);
    const showsLines = this.#showsTux && !study.state.outcome;
    return html`${this.#graph()}
      ${showsLines ? lines(this.#opinion, study.line, { language, numbers: settings.numbers }, play) : nothing}${list}`;
  }

  #graph(): unknown {
    const { language } = this.#host;
    const [words, { lineup }, study] = [review[language], this.#subject, this.#study];
    if (this.#progress !== undefined) {
      return html`<div class="graph"><progress aria-label=${words.studying} .value=${this.#progress}></progress></div>`;
    }
    if (!this.#report) return nothing;
    const at = study.branchPoint;
    const standing = this.#report.standings[at];
    return graph({
      report: this.#report,
      label: words.graph,
      names: playerNames(lineup, language),
      bottom: this.#bottom,
      at,
      description: `${at > 0 ? words.move(at) : words.beginning}. ${standing ? describeStanding(standing, lineup, language) : ""}`,
      go: (number) => this.#show(study.played[number] ?? START),
    });
  }

  #tools(): TemplateResult {
    const [host, study, subject] = [this.#host, this.#study, this.#subject];
    const edit = (change: () => void): void => {
      change();
      subject.keep(study.record());
      host.update();
    };
    const remove = (): void => {
      const [record, route] = [study.record(), this.route()];
      const undo = (): void => {
        subject.keep(record);
        host.open(route.name, route.detail);
      };
      edit(() => study.remove());
      this.#show(study.node);
      host.flashNote((language) => ({
        text: review[language].removed,
        button: { label: review[language].putBack, icon: ICONS.undo, press: undo },
      }));
    };
    const turnBoard = (): void => {
      host.board.skip();
      this.#bottom = otherSide(this.#bottom);
      host.update();
    };
    const download = () => saveFile(`${study.state.rules}.ogn`, subject.recordToSave(), "application/octet-stream");
    const playOn = allowsAid(host, "undo") ? () => this.#playOn() : undefined;
    return tools({ study, edit, remove, playOn, turnBoard, download }, host.language);
  }

  #playOn(): void {
    const [host, { line, state }, { lineup }] = [this.#host, this.#study, this.#subject];
    const against = lineupWithin(
      { opponent: "tux", level: lineup.level, seat: ownSide(lineup) ?? state.turn },
      host.settings,
    );
    offerWayBack(host, () => {
      host.current.playFrom(line, against.opponent === "tux" ? against : { ...against, seat: undefined });
      host.go();
    });
  }

  #buttons(): TemplateResult {
    const words = review[this.#host.language];
    const [study, keyMoves = []] = [this.#study, this.#report?.keyMoves];
    // After trying another move in place of a key one, the next is the one after it.
    const passed = study.branchPoint + (this.#keyMove || !study.isInGame ? 1 : 0);
    const upcoming = keyMoves.find(({ number }) => number > passed) ?? keyMoves[0];
    const switchTools = (): void => {
      this.#showsTools = !this.#showsTools;
      this.#host.update();
    };
    return html`<div class="study-buttons">${buttonRow([
      {
        label: words.previous,
        icon: ICONS.back,
        look: "icon",
        disabled: study.node === START && !this.#keyMove,
        press: () => this.#stepBack(),
      },
      {
        label: words.next,
        icon: ICONS.next,
        look: "icon",
        disabled: study.children().length === 0 && !this.#nextHouse,
        press: () => this.#stepForward(),
      },
      upcoming && {
        label: words.keyMove,
        icon: ICONS.lens,
        look: "primary",
        press: () => this.#open(study.played[upcoming.number] ?? START),
      },
      this.#subject.allowsTux && {
        label: words.askTux,
        icon: ICONS.bulb,
        look: upcoming ? "icon" : undefined,
        pressed: this.#showsTux,
        press: () => this.#switchTux(),
      },
      { label: words.tools, icon: ICONS.pencil, look: "icon", pressed: this.#showsTools, press: switchTools },
    ])}</div>`;
  }
}
