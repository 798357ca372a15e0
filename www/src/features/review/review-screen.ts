// Going over the pupil's game, move by move, with Tux's opinion of it.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import { type KeyMove, type Report, think } from "../../engine/index.ts";
import { narration, review } from "../../generated/words.ts";
import { ownSide } from "../../settings/lineup.ts";
import { button, buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { study } from "../../widgets/study.ts";
import { describeHint, describeStanding } from "../coach/coaching.ts";
import { withAid } from "../game/match.ts";
import { describeEnding, describeMove, describeResult, playerNames, who } from "../game/narration.ts";
import type { Host, Screen } from "../screen.ts";
import { graph } from "./graph.ts";
import { moveList } from "./move-list.ts";
import { Replay } from "./replay.ts";

export class ReviewScreen implements Screen {
  readonly #host: Host;
  readonly #visit = new AbortController();
  #replay!: Replay;
  #comments: readonly string[] = [];
  #report: Report | undefined;
  #progress = 0;
  /** The key move being looked at. The board then stands just before it. */
  #keyMove: KeyMove | undefined;
  #hasStepped = false;

  constructor(host: Host) {
    this.#host = host;
  }

  title(): string {
    return review[this.#host.language].review;
  }

  subtitle(): string {
    const { south, north } = playerNames(this.#host.match.lineup, this.#host.language);
    return `${south} – ${north}`;
  }

  enter(): void {
    this.#replay = new Replay(this.#host.match.game.line());
    this.#comments = this.#host.match.game.comments();
    if (this.#mayJudge) void this.#judge();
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

  render(): TemplateResult {
    const { board, language, match } = this.#host;
    const { state } = this.#replay;
    board.show({
      language,
      pits: state.pits,
      oasis: state.oasis,
      names: playerNames(match.lineup, language),
      panel: this.#keyMove?.side ?? state.lastMove?.side ?? state.turn,
      turn: state.outcome ? null : state.turn,
      playable: [],
      marks: this.#marks(),
    });
    const [heading, text] = this.#words();
    const comment = this.#comments[this.#at - 1];
    const message = html`<b>${heading}</b> ${text} ${comment ? html`<q>${comment}</q>` : nothing}`;
    return study({ board: board.element, message, tone: this.#keyMove && "even" }, this.#tools());
  }

  /** Tux's opinion of an unfinished game would be a hint. */
  get #mayJudge(): boolean {
    const { match, settings } = this.#host;
    return match.state.played > 0 && (settings.aids.includes("hint") || Boolean(match.state.outcome));
  }

  /** The number of the move being looked at, or 0 at the start. */
  get #at(): number {
    return this.#keyMove?.number ?? this.#replay.state.played;
  }

  async #judge(): Promise<void> {
    const host = this.#host;
    if (!host.match.state.outcome) host.match.noteAid();
    const onProgress = (share: number): void => {
      if (share - this.#progress < 0.02) return;
      this.#progress = share;
      host.update();
    };
    const job = {
      kind: "review",
      line: host.match.game.line(),
      judged: ownSide(host.match.lineup),
      level: host.match.lineup.level,
    } as const;
    this.#report = await think(job, { signal: this.#visit.signal, onProgress });
    host.tellScreenReader(this.#summary());
    host.update();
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
    this.#hasStepped = true;
    this.#host.tellScreenReader([...this.#words(), this.#comments[this.#at - 1] ?? ""].join(" ").trim());
    this.#host.update();
  }

  #tryAgain(): void {
    const { match } = this.#host;
    for (let ahead = this.#replay.length - this.#replay.state.played; ahead > 0; ahead--) match.game.undo();
    match.begin(match.game, match.lineup, { merit: withAid(match.merit) });
    this.#host.go();
  }

  #marks(): Mark[] {
    const { lastMove } = this.#replay.state;
    if (!this.#keyMove) return lastMove ? [{ pit: pitOf(lastMove.side, lastMove.house), kind: "last" }] : [];
    const { side, played, better } = this.#keyMove;
    return [
      { pit: pitOf(side, played), kind: "wrong" },
      { pit: pitOf(side, better.house), kind: "hint" },
    ];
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
    const { state, steps } = this.#replay;
    const { lastMove, outcome, oasis } = state;
    const result = outcome ? describeResult(outcome, match.lineup, language) : "";
    if (!this.#hasStepped) return [result, this.#summary()];

    const heading = `${this.#name(this.#at)}.`;
    if (this.#keyMove) {
      const { number, gives, better } = this.#keyMove;
      const advice = words.better(describeHint(better, oasis, language));
      return [heading, `${this.#sowing(number)} ${gives ? `${words.gives(gives)} ` : ""}${advice}`];
    }
    const ending = outcome && !lastMove ? describeEnding(outcome, state, language) : "";
    const told = lastMove ? describeMove(lastMove, steps, match.lineup, oasis, language) : ending;
    return [heading, `${told} ${result}`];
  }

  #tools(): TemplateResult {
    const { language, settings } = this.#host;
    const words = review[language];
    const { state, length, moves } = this.#replay;
    const keyMoves = this.#report?.keyMoves ?? [];
    const upcoming = keyMoves.find(({ number }) => number > this.#at) ?? keyMoves[0];
    const list = moveList({
      label: words.moves,
      last: length,
      moves,
      at: this.#at,
      isKey: (number) => Boolean(this.#keyMoveAt(number)),
      describe: (number) =>
        `${this.#name(number)}. ${this.#sowing(number)} ${this.#keyMoveAt(number) ? words.keyMove : ""}`,
      go: (number) => this.#open(number),
    });
    const isAtEnd = state.played === length;
    return html`${this.#mayJudge ? this.#graph() : nothing}
      <div class="stepper">
        ${button({ label: words.previous, icon: ICONS.back, look: "icon", disabled: this.#at === 0, press: () => this.#stepBack() })}
        ${list}
        ${button({ label: words.next, icon: ICONS.next, look: "icon", disabled: isAtEnd, press: () => this.#stepForward() })}
      </div>
      ${buttonRow([
        this.#mayJudge && {
          label: words.keyMove,
          icon: ICONS.star,
          look: "primary",
          disabled: !upcoming,
          press: () => upcoming && this.#open(upcoming.number),
        },
        settings.aids.includes("undo") && { label: words.tryAgain, disabled: isAtEnd, press: () => this.#tryAgain() },
      ])}`;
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
      at,
      description: `${this.#name(at)}. ${standing ? describeStanding(standing, match.lineup, language) : ""}`,
      go: (played) => this.#show(played),
    });
  }
}
