// Going over the pupil's game, move by move, with Tux's opinion of it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import type { KeyMove, Report, Side, Worth } from "../../engine/index.ts";
import { withStudy } from "../../engine/index.ts";
import { narration, review } from "../../generated/words.ts";
import { allowsAid } from "../../play/aids.ts";
import { describeEnding, describeMove, describeResult, playerNames, who } from "../../play/narration.ts";
import { otherSide, ownSide } from "../../settings/lineup.ts";
import { button, buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { study } from "../../widgets/study.ts";
import { describeHint, describeStanding, pitsNamedBy } from "../coach/coaching.ts";
import type { Basics, Board, Navigation, Notes, Play, Pupils, Route, Screen, Speaking } from "../screen.ts";
import { graph } from "./graph.ts";
import { moveList } from "./move-list.ts";
import { Replay } from "./replay.ts";
import { keptReport, makeReport } from "./report.ts";
import { retry } from "./retry-screen.ts";
import { worthRow } from "./worths.ts";

type Host = Basics & Navigation & Speaking & Notes & Pupils & Board & Play;

const SCALES = "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3 3 0 006 0zM19 7l-3 7a3 3 0 006 0z";
const SWAP = "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4";

export class ReviewScreen implements Screen {
  readonly #host: Host;
  readonly #firstMove: number;
  readonly #visit = new AbortController();
  #replay!: Replay;
  #comments: readonly string[] = [];
  #report: Report | undefined;
  #progress = 0;
  /** The key move being looked at. The board then stands just before it. */
  #keyMove: KeyMove | undefined;
  /** The house whose worth the pupil has asked for. */
  #asked: Worth | undefined;
  #bottom: Side;
  #showsWorths = false;
  #hasStepped = false;

  /** `move` is the number of the move to open at. Without it, the review opens at the end. */
  constructor(host: Host, move?: string) {
    this.#host = host;
    this.#firstMove = Number(move);
    this.#bottom = ownSide(host.match.lineup) ?? "south";
  }

  route(): Route {
    return { name: "review", ...(this.#hasStepped && { detail: String(this.#at) }) };
  }

  title(): string {
    return review[this.#host.language].review;
  }

  subtitle(): string {
    const { south, north } = playerNames(this.#host.match.lineup, this.#host.language);
    return `${south} – ${north}`;
  }

  enter(): void {
    const { match } = this.#host;
    this.#replay = new Replay(match.game.line());
    this.#comments = withStudy({ record: match.record, line: match.game.line() }, (study) =>
      [...study.played()].slice(1).map((node) => study.comment(node)),
    );
    if (this.#mayJudge) {
      if (!match.state.outcome) match.noteAid();
      this.#report = keptReport(this.#host);
      if (!this.#report) void this.#judge();
    }
    if (this.#firstMove <= this.#replay.length) this.#open(this.#firstMove);
  }

  leave(): void {
    this.#visit.abort();
    this.#replay.dispose();
  }

  key({ key }: KeyboardEvent): boolean {
    if (key === "ArrowLeft") this.#stepBack();
    else if (key === "ArrowRight") this.#stepForward();
    else if (key === "Home") this.#show(0);
    else if (key === "End") this.#show(this.#replay.length);
    else return false;
    return true;
  }

  onHouse(house: number): void {
    this.#asked = this.#worths.find((worth) => worth.house === house);
    if (!this.#asked) return;
    this.#showsWorths = true;
    this.#tell();
  }

  render(): TemplateResult {
    const { board, language, match } = this.#host;
    const { state } = this.#replay;
    board.show({
      language,
      pits: state.pits,
      oasis: state.oasis,
      names: playerNames(match.lineup, language),
      bottom: this.#bottom,
      panel: state.outcome ? this.#bottom : state.turn,
      turn: state.outcome ? null : state.turn,
      playable: this.#showsWorths ? this.#worths.map(({ house }) => house) : [],
      marks: this.#marks(),
    });
    const [heading, text] = this.#words();
    const comment = this.#comments[this.#at - 1];
    const message = html`<b>${heading}</b> ${text} ${comment ? html`<q>${comment}</q>` : nothing}`;
    return study({ board: board.element, message, tone: this.#keyMove && "even" }, this.#tools());
  }

  /** Tux's opinion of an unfinished game would be a hint. */
  get #mayJudge(): boolean {
    const { state } = this.#host.match;
    return state.played > 0 && (allowsAid(this.#host, "hint") || Boolean(state.outcome));
  }

  /** The number of the move being looked at, or 0 at the start. */
  get #at(): number {
    return this.#keyMove?.number ?? this.#replay.state.played;
  }

  /** Those of the position on the board. */
  get #worths(): readonly Worth[] {
    return this.#report?.worths[this.#replay.state.played] ?? [];
  }

  get #nextKeyMove(): KeyMove | undefined {
    return this.#report?.keyMoves.find(({ number }) => number > this.#at);
  }

  async #judge(): Promise<void> {
    const host = this.#host;
    const onProgress = (share: number): void => {
      if (share - this.#progress < 0.02) return;
      this.#progress = share;
      host.update();
    };
    this.#report = await makeReport(host, { signal: this.#visit.signal, onProgress });
    host.tellScreenReader(this.#summary());
    host.say(this.#summary());
    host.update();
    // After a reload, the move that the review opened at is only now known to be a key one.
    if (this.#at === this.#firstMove && this.#keyMoveAt(this.#at)) this.#open(this.#at);
  }

  #keyMoveAt(number: number): KeyMove | undefined {
    return this.#report?.keyMoves.find((each) => each.number === number);
  }

  #stepBack(): void {
    if (this.#at > 0) this.#show(this.#at - 1);
  }

  #stepForward(): void {
    const { played, pits } = this.#replay.state;
    if (played === this.#replay.length) return;
    this.#open(played + 1, !this.#keyMove);
    if (!this.#keyMove) void this.#host.animate(pits, this.#replay.steps);
  }

  #open(number: number, stopsAtKeyMove = true): void {
    const keyMove = stopsAtKeyMove ? this.#keyMoveAt(number) : undefined;
    this.#show(keyMove ? number - 1 : number, keyMove);
  }

  #show(played: number, keyMove?: KeyMove): void {
    this.#host.board.skip();
    this.#replay.seek(played);
    this.#keyMove = keyMove;
    this.#asked = undefined;
    this.#hasStepped = true;
    this.#tell();
  }

  /** Tux speaks only where he has something to teach. */
  #tell(): void {
    const text = this.#words().join(" ").trim();
    this.#host.tellScreenReader(`${text} ${this.#comments[this.#at - 1] ?? ""}`.trim());
    if (this.#keyMove || this.#asked) this.#host.say(text);
    this.#host.update();
  }

  #switchWorths(): void {
    this.#showsWorths = !this.#showsWorths;
    this.#asked = undefined;
    this.#host.update();
  }

  #turnBoard(): void {
    this.#host.board.skip();
    this.#bottom = otherSide(this.#bottom);
    this.#host.update();
  }

  /** Every house that the words name. */
  #marks(): Mark[] {
    const { lastMove, turn } = this.#replay.state;
    const named = (pit: number): Mark => ({ pit, kind: "named" });
    if (this.#asked) return [named(pitOf(turn, this.#asked.house))];
    if (!this.#keyMove) return lastMove && this.#hasStepped ? [named(pitOf(lastMove.side, lastMove.house))] : [];
    const { played, better } = this.#keyMove;
    const wrong = pitOf(turn, played);
    const others = pitsNamedBy(better, turn).filter((pit) => pit !== wrong);
    return [{ pit: wrong, kind: "wrong" }, { pit: pitOf(turn, better.house), kind: "hint" }, ...others.map(named)];
  }

  #summary(): string {
    const words = review[this.#host.language];
    if (this.#replay.length === 0) return words.noMoves;
    if (!this.#mayJudge) return words.afterTheGame;
    if (!this.#report) return words.studying;
    const studied = this.#report.standings.length - 1;
    const found = words.keyMovesFound(this.#report.keyMoves.length);
    return studied < this.#replay.length ? `${found} ${words.onlyFirstMoves(studied)}` : found;
  }

  #name(number: number): string {
    const words = review[this.#host.language];
    return number === 0 ? words.beginning : words.move(number);
  }

  /** Who sowed which house at this move, or nothing. */
  #sowing(number: number): string {
    const { language, match } = this.#host;
    const move = this.#replay.moves[number - 1];
    return move ? narration[language].sowed(who(move.side, match.lineup, language), [move.house]) : "";
  }

  /** The line under the board: a part in bold, and the rest. */
  #words(): [string, string] {
    const { language, match } = this.#host;
    const words = review[language];
    const { state } = this.#replay;
    const { lastMove, outcome, oasis } = state;
    if (this.#asked) return ["", words.worth(this.#asked)];
    const result = outcome ? describeResult(outcome, match.lineup, language) : "";
    if (!this.#hasStepped) return [result, this.#summary()];

    const heading = `${this.#name(this.#at)}.`;
    if (this.#keyMove) {
      const { number, gives, better } = this.#keyMove;
      const advice = words.better(describeHint(better, oasis, language));
      // `avoids` has a figure of its own for the same loss.
      const loss = gives && better.reason.kind !== "avoids" ? `${words.gives(gives)} ` : "";
      return [heading, `${this.#sowing(number)} ${loss}${advice}`];
    }
    const ending = outcome && !lastMove ? describeEnding(outcome, state, language) : "";
    const told = lastMove ? describeMove(state, match.lineup, language) : ending;
    return [heading, `${told} ${result}`];
  }

  #tools(): TemplateResult {
    const host = this.#host;
    const words = review[host.language];
    const { state, length, moves } = this.#replay;
    const upcoming = this.#nextKeyMove ?? this.#report?.keyMoves[0];
    const list = moveList({
      label: words.moves,
      last: length,
      moves,
      bottom: this.#bottom,
      at: this.#at,
      isKey: (number) => Boolean(this.#keyMoveAt(number)),
      describe: (number) =>
        `${this.#name(number)}. ${this.#sowing(number)} ${this.#keyMoveAt(number) ? words.keyMove : ""}`,
      go: (number) => this.#open(number),
    });
    const isAtEnd = state.played === length;
    return html`${this.#showsWorths ? worthRow(this.#worths, state.turn !== this.#bottom, host.language) : nothing}
      ${this.#mayJudge ? this.#graph() : nothing}
      <div class="stepper">
        ${button({ label: words.previous, icon: ICONS.back, look: "icon", disabled: this.#at === 0, press: () => this.#stepBack() })}
        ${list}
        ${button({ label: words.next, icon: ICONS.next, look: "icon", disabled: isAtEnd, press: () => this.#stepForward() })}
      </div>
      <div class="review-tools">${buttonRow([
        { label: words.turnBoard, icon: SWAP, look: "icon", press: () => this.#turnBoard() },
        this.#mayJudge && {
          label: words.worths,
          icon: SCALES,
          look: "icon",
          pressed: this.#showsWorths,
          disabled: !this.#report,
          press: () => this.#switchWorths(),
        },
        this.#mayJudge && {
          label: words.keyMove,
          icon: ICONS.lens,
          look: "primary",
          disabled: !upcoming,
          press: () => upcoming && this.#open(upcoming.number),
        },
        allowsAid(host, "undo") && {
          label: words.tryAgain,
          icon: ICONS.play,
          disabled: isAtEnd,
          press: () => retry(host, state.played, (this.#keyMove && this.#nextKeyMove?.number) ?? this.#at),
        },
      ])}</div>`;
  }

  #graph(): TemplateResult {
    const { language, match } = this.#host;
    const words = review[language];
    if (!this.#report) {
      return html`<div class="graph"><progress aria-label=${words.studying} .value=${this.#progress}></progress></div>`;
    }
    const at = this.#replay.state.played;
    const standing = this.#report.standings[at];
    return graph({
      report: this.#report,
      label: words.graph,
      names: playerNames(match.lineup, language),
      bottom: this.#bottom,
      at,
      description: `${this.#name(at)}. ${standing ? describeStanding(standing, match.lineup, language) : ""}`,
      go: (played) => this.#show(played),
    });
  }
}
