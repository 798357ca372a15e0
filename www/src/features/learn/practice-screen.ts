// Tux takes a pupil through a round of lessons or puzzles, one exercise at a time.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Mark } from "../../board/marks.ts";
import { pitOf } from "../../board/pits.ts";
import type { Mood } from "../../board/tux.ts";
import { learn, lessons, names } from "../../generated/words.ts";
import { isLesson, type Unit } from "../../settings/course.ts";
import { setBookmark, stageReached } from "../../storage/bookmark.ts";
import { type Button, buttonRow } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { playerNames } from "../game/narration.ts";
import type { Host, Screen } from "../screen.ts";
import { teacher } from "./parts.ts";
import { Practice } from "./practice.ts";
import { describeFlaw, describeShown, describeSuccess, PUPIL_AND_TUX } from "./practice-words.ts";
import { Round } from "./round.ts";

/** Where a round leads. */
export interface Exits {
  back(): void;
  finish(): void;
}

const TONES = { asking: "", showing: "", wrong: "bad", solved: "good" };

export class PracticeScreen implements Screen {
  readonly kind = "exercise";
  readonly #host: Host;
  readonly #round: Round;
  readonly #exits: Exits;
  #stage = 0;
  #practice!: Practice;

  constructor(host: Host, units: readonly Unit[], exits: Exits) {
    this.#host = host;
    this.#round = new Round(units, host.pupil.progress.read());
    this.#exits = exits;
  }

  title(): string {
    return this.#host.settings.heading ?? this.#name();
  }

  subtitle(): string {
    const { language, settings } = this.#host;
    const { current: unit, units } = this.#round;
    const words = learn[language];
    const [kind, place] = isLesson(unit)
      ? [names[language].rules[unit.rules], words.ofTotal(this.#stage + 1, unit.stages)]
      : [words.grades[unit.grade - 1], words.ofTotal(units.indexOf(unit) + 1, units.length)];
    return `${settings.heading ? this.#name() : kind} · ${place}`;
  }

  enter(): void {
    this.#open();
  }

  leave(): void {
    this.#practice.dispose();
  }

  back(): void {
    this.#exits.back();
  }

  onHouse(house: number): void {
    this.#practice.pressHouse(house);
  }

  onPit(pit: number): void {
    this.#practice.pressPit(pit);
  }

  render(): TemplateResult {
    const { board: view, language } = this.#host;
    const { board, phase, question, shown, flaw } = this.#practice;
    const isAsking = phase === "asking";
    const isToPlay = isAsking && question.kind === "play";
    const mover = phase === "showing" ? shown?.played?.side : undefined;
    view.show({
      language,
      pits: board.pits,
      oasis: board.oasis,
      names: playerNames(PUPIL_AND_TUX, language),
      panel: "south",
      turn: isToPlay ? "south" : (mover ?? null),
      playable: isToPlay ? board.legal : [],
      marks: this.#marks(),
      pickPits: isAsking && question.kind === "landing",
    });
    const [lead, rest] = this.#speech();
    const buttons = this.#buttons();
    return html`<div class="play-area practice">
      ${view.element}
      <div class="footer">
        ${teacher(this.#mood(), html`<b>${lead}</b> ${rest}`, flaw ? "bad" : TONES[phase])}
        ${buttons.length > 0 ? buttonRow(buttons) : this.#stageDots()}
      </div>
    </div>`;
  }

  #name(): string {
    const unit = this.#round.current;
    const words = learn[this.#host.language];
    return isLesson(unit) ? (lessons[this.#host.language][unit.id]?.title ?? "") : words.themes[unit.theme];
  }

  #open(stage = stageReached(this.#host.pupil.tab, this.#round.current)): void {
    const [tell, keep] = [() => this.#tell(), () => this.#keep()];
    this.#stage = stage;
    this.#practice = new Practice(this.#round.current, stage, this.#host, tell, keep);
    this.#tell();
  }

  #keep(): void {
    const { tab } = this.#host.pupil;
    const unit = this.#round.current;
    const isDone = this.#isLastStage;
    if (isLesson(unit)) setBookmark(tab, isDone ? undefined : { lesson: unit.id, stage: this.#stage + 1 });
    if (isDone) this.#host.finishUnit(unit, 0);
  }

  #moveOn(change?: "advance" | "postpone"): void {
    this.#practice.dispose();
    if (change) this.#round[change]();
    this.#open(change ? undefined : this.#stage + 1);
  }

  get #isLastStage(): boolean {
    const unit = this.#round.current;
    return !isLesson(unit) || this.#stage === unit.stages - 1;
  }

  #tell(): void {
    const host = this.#host;
    const { phase, flaw } = this.#practice;
    if (flaw) host.sound("refuse");
    else if (phase === "solved") host.sound("right");
    host.tellScreenReader(this.#speech().join(" ").trim());
    host.update();
    if (phase !== "showing") queueMicrotask(() => this.#focusNextPress());
  }

  /** Runs after the render, and only moves a focus that is already ours. */
  #focusNextPress(): void {
    const { board } = this.#host;
    const { phase, question } = this.#practice;
    const frame = board.element.closest(".frame:focus-within");
    if (!frame) return;
    const answers = { play: undefined, landing: "[data-pit][tabindex='0']", winner: ".footer button" };
    const selector = phase === "asking" ? answers[question.kind] : ".footer button";
    if (selector) frame.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    else board.focus();
  }

  /** What Tux says: a few words in bold, then the rest. */
  #speech(): [string, string] {
    const { language } = this.#host;
    const practice = this.#practice;
    const { phase, flaw, board, shown } = practice;
    const unit = this.#round.current;
    const words = learn[language];
    const praise = words.praise[(isLesson(unit) ? this.#stage : unit.id) % words.praise.length] ?? "";
    const why = flaw ? describeFlaw(flaw, board.oasis, language) : "";
    if (phase === "showing") return [practice.isRefuting ? words.watch : "", describeShown(practice, language)];
    if (phase === "solved") return [praise, describeSuccess(practice, language)];
    if (phase === "wrong") return [words.notYet, why];
    return [why || (shown ? words.goOn : ""), this.#prompt()];
  }

  /** A lesson's own sentences or, in a puzzle and after a first right move, the goal as it stands. */
  #prompt(): string {
    const { question, board, isUnderWay } = this.#practice;
    const unit = this.#round.current;
    const words = learn[this.#host.language];
    if (question.kind === "play" && (isUnderWay || !isLesson(unit))) return words.goal(question.goal, board.oasis);
    return lessons[this.#host.language][unit.id]?.stages[this.#stage] ?? "";
  }

  #marks(): Mark[] {
    const { phase, question, flaw, wrongPits, board, shown } = this.#practice;
    const mark = (kind: Mark["kind"], pits: readonly (number | false)[]) =>
      pits.flatMap((pit) => (pit === false ? [] : [{ pit, kind }]));
    const isLanding = question.kind === "landing";
    if (phase === "wrong" && isLanding) {
      return [...mark("wrong", wrongPits.slice(-1)), ...mark("landing", [flaw?.kind === "landed" && flaw.pit])];
    }
    const target = mark("landing", [question.kind === "play" && question.goal.kind === "land" && question.goal.pit]);
    if (phase !== "asking") return target;
    const isFirstSteps = isLesson(this.#round.current) && this.#stage === 0 && board.legal.length === 1;
    const pointedAt = (isLanding ? [question.house] : isFirstSteps ? board.legal : []).map((house) => house - 1);
    const reply = mark("last", [shown?.played?.side === "north" && pitOf("north", shown.played.house)]);
    const ruledOut = wrongPits.filter((pit) => !pointedAt.includes(pit));
    return [...target, ...reply, ...mark("hint", pointedAt), ...mark("wrong", [...new Set(ruledOut)])];
  }

  #mood(): Mood {
    const { phase } = this.#practice;
    if (phase === "solved") return this.#isLastStage ? "cheering" : "happy";
    return phase === "wrong" ? "thinking" : "idle";
  }

  #buttons(): Button[] {
    const { language } = this.#host;
    const words = learn[language];
    const practice = this.#practice;
    const round = this.#round;
    if (practice.phase === "wrong") {
      return [{ label: words.tryAgain, icon: ICONS.undo, look: "primary", press: () => practice.retry() }];
    }
    if (practice.phase === "solved") {
      const leaveUnit = () => (round.isAtLast ? this.#exits.finish() : this.#moveOn("advance"));
      const press = this.#isLastStage ? leaveUnit : () => this.#moveOn();
      return [{ label: words.next, icon: ICONS.next, look: "primary", press }];
    }
    if (practice.phase === "asking" && practice.question.kind === "winner") {
      const labels = { ...playerNames(PUPIL_AND_TUX, language), draw: words.draw };
      const winners = ["south", "north", "draw"] as const;
      return winners.map((winner) => ({ label: labels[winner], press: () => practice.pickWinner(winner) }));
    }
    const maySkip = !isLesson(round.current) && !round.isAtLast;
    const disabled = practice.phase === "showing";
    return maySkip ? [{ label: words.skip, disabled, press: () => this.#moveOn("postpone") }] : [];
  }

  /** The subtitle says the same in words. */
  #stageDots(): TemplateResult {
    const unit = this.#round.current;
    const dot = (_: unknown, stage: number) =>
      html`<i class=${stage < this.#stage ? "past" : stage === this.#stage ? "present" : nothing}></i>`;
    return html`<div class="buttons stage-dots">${Array.from({ length: isLesson(unit) ? unit.stages : 0 }, dot)}</div>`;
  }
}
