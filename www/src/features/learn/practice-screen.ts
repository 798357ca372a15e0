// Tux takes a pupil through a round of lessons or puzzles, one exercise at a time.
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Mood } from "../../board/tux.ts";
import { type Answer, type StageNotes, stageNotes } from "../../engine/index.ts";
import { learn } from "../../generated/words.ts";
import { lessonTitle } from "../../i18n/lesson-words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { playerNames } from "../../play/narration.ts";
import { isLesson, type Unit } from "../../settings/course.ts";
import { setBookmark, stageReached } from "../../storage/bookmark.ts";
import { isDone } from "../../storage/progress.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Host, type Route, type Screen, WithHost } from "../screen.ts";
import { voiceSwitch } from "../voice/controls.ts";
import { EMBLEMS } from "./emblems.ts";
import { GOAL_REACHED, goalPicture } from "./goal-picture.ts";
import { onwardButton, pointedButton, teacher } from "./parts.ts";
import { Practice } from "./practice.ts";
import { practiceBoard } from "./practice-board.ts";
import { describeStage, type Sentence, speechOf, type Utterance } from "./practice-words.ts";
import type { Round } from "./round.ts";

const SHOWING = ["board", "animator", "voice", "sound"] as const;
export const PRACTISING = [...SHOWING, "choose", "match", "pupil", "starter", "finishUnit"] as const;
export type Uses = (typeof PRACTISING)[number];

/** What a round belongs to. */
export interface Origin {
  back(): void;
  finish(): void;
  /** The way back to the round, with these units `left`. */
  route(left: string): Route;
  /** Makes *Play* the game that is being learnt, where that may not be the one on the board. */
  followGame?(): void;
  /** In place of the exercise's own name and place. */
  heading?: (() => { title: string; subtitle: string }) | undefined;
}

const PUPIL_AND_TUX = { opponent: "tux", level: 1 } as const;

export class PracticeScreen extends WithHost<Uses> implements Screen {
  readonly kind = "exercise";
  readonly #round: Round;
  readonly #origin: Origin;
  /** The wrong answers of this go at each unit. */
  readonly #misses = new Map<Unit, number>();
  #stage = 0;
  #notes: StageNotes | undefined;
  #practice!: Practice;
  #isUnitOver = false;
  #told = "";

  constructor(host: Host<Uses>, round: Round, origin: Origin) {
    super(host);
    this.#round = round;
    this.#origin = origin;
  }

  title(): string {
    return this.#origin.heading?.().title ?? this.host.settings.heading ?? this.#name();
  }

  subtitle(): string {
    if (this.#origin.heading) return this.#origin.heading().subtitle;
    const { language, settings } = this.host;
    const { current: unit, units } = this.#round;
    const words = learn[language];
    const [kind, place] = isLesson(unit)
      ? [rulesName(unit.rules, language), words.ofTotal(this.#stage + 1, unit.stages)]
      : [words.themes[unit.theme], words.ofTotal(units.indexOf(unit) + 1, units.length)];
    return `${settings.heading ? this.#name() : kind} · ${place}`;
  }

  route(): Route {
    return this.#origin.route(this.#round.left(this.#isUnitOver));
  }

  enter(): void {
    // A game under way stays on the board for a pupil who only looks in.
    if (!this.host.match.isUnderWay) this.#origin.followGame?.();
    if (this.#isUnitOver) this.#leaveUnit();
    else this.#open();
  }

  leave(): void {
    this.#practice.dispose();
  }

  back(): void {
    this.#origin.back();
  }

  onHouse(house: number): void {
    this.#practice.pressNumber(house);
  }

  onPit(pit: number): void {
    this.#practice.press({ kind: "pit", value: pit });
  }

  render(): TemplateResult {
    const host = this.host;
    const { board, language } = host;
    const practice = this.#practice;
    const { phase, flaw, question } = practice;
    const { lead, text, named = [] } = this.#speech();
    const pointed = this.#pointed();
    board.show({ language, names: playerNames(PUPIL_AND_TUX, language), ...practiceBoard(practice, named, pointed) });
    const picture = phase === "solved" ? GOAL_REACHED : goalPicture(question, !this.#notes);
    const tone = flaw ? "even" : phase === "solved" ? "good" : undefined;
    const isHandLate = practice.demonstration !== "running" && !practice.isHelped && !this.#isShownAtOnce;
    return html`<div class="play-area practice" ?data-beckons=${phase === "asking" && !pointed} ?data-late-hand=${isHandLate}>
      ${board.element}
      <div class="footer">
        ${teacher(host, this.#mood(), text, { lead, tone, picture })}
        <div class="buttons">
          ${voiceSwitch(host, `${lead} ${text}`.trim())}<span class="answers">${this.#buttons(pointed)}</span>
        </div>
      </div>
    </div>`;
  }

  #name(): string {
    const unit = this.#round.current;
    const { language } = this.host;
    if (isLesson(unit)) return lessonTitle(unit.id, language);
    return learn[language].puzzle(unit.number);
  }

  #open(stage = stageReached(this.host.pupil.store, this.#round.current)): void {
    const host = this.host;
    const unit = this.#round.current;
    this.#stage = stage;
    this.#notes = isLesson(unit) ? stageNotes(unit.id, stage) : undefined;
    this.#isUnitOver = false;
    this.#told = "";
    this.#practice = new Practice(unit, stage, host.animator, {
      changed: () => this.#tell(),
      missed: () => {
        this.#misses.set(unit, this.#missesAt(unit) + 1);
        host.pupil.progress.miss(unit);
      },
      solved: () => this.#keep(),
    });
    this.#practice.numbers = host.settings.numbers;
    if (this.#notes?.isNew && !this.#isShownAtOnce) void this.#practice.demonstrate();
    else this.#tell();
  }

  /** At instant speed there is nothing to watch, so the hand shows a new idea by pointing. */
  get #isShownAtOnce(): boolean {
    return Boolean(this.#notes?.isNew) && this.host.settings.speed === "instant";
  }

  /** Until a unit is done, its first go lasts through reloads. */
  #missesAt(unit: Unit): number {
    const achieved = this.host.pupil.progress.read();
    return (isDone(unit, achieved) ? this.#misses.get(unit) : achieved.misses[unit.id]) ?? 0;
  }

  #keep(): void {
    const host = this.host;
    const unit = this.#round.current;
    this.#isUnitOver = !isLesson(unit) || this.#stage === unit.stages - 1;
    if (isLesson(unit)) setBookmark(host.pupil.store, unit.id, this.#isUnitOver ? 0 : this.#stage + 1);
    this.#origin.followGame?.();
    if (this.#isUnitOver) host.finishUnit(unit, this.#missesAt(unit));
  }

  #leaveUnit(): void {
    if (this.#round.isAtLast) this.#origin.finish();
    else this.#moveOn("advance");
  }

  #moveOn(change?: "advance" | "postpone"): void {
    this.#practice.dispose();
    if (change) this.#round[change]();
    this.#open(change ? undefined : this.#stage + 1);
  }

  #tell(): void {
    const host = this.host;
    const { phase, flaw, isMoving } = this.#practice;
    const { lead, text } = this.#speech();
    const sentence = `${lead} ${text}`.trim();
    host.update();
    if (sentence === this.#told && !flaw) return;
    this.#told = sentence;
    if (flaw) host.sound("refuse");
    else if (phase === "solved") host.sound("right");
    host.tellScreenReader(sentence);
    // Seeds on their way are counted aloud, which would cut a sentence short.
    if (!isMoving || host.settings.speed !== "slow") host.voice.say(sentence);
    if (phase !== "showing") queueMicrotask(() => this.#focusNextPress());
  }

  /** Runs after the render, and only moves a focus that is already ours. */
  #focusNextPress(): void {
    const { board } = this.host;
    const { phase, question } = this.#practice;
    const frame = board.element.closest(".frame:focus-within");
    if (!frame) return;
    const answers = { play: undefined, landing: "[data-pit][tabindex='0']", winner: ".answers button" };
    const selector = phase === "asking" ? answers[question.kind] : ".answers button";
    if (selector) frame.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
    else board.focus();
  }

  #speech(): Utterance {
    const unit = this.#round.current;
    return speechOf(this.#practice, this.#prompt(), isLesson(unit) ? this.#stage : unit.id, this.host.language);
  }

  /** A lesson's own sentences or, in a puzzle and after a first right move, the goal as it stands. */
  #prompt(): Sentence {
    const { question, board, isUnderWay, numbers } = this.#practice;
    const { language } = this.host;
    if (question.kind === "play" && (isUnderWay || !this.#notes)) {
      return { text: learn[language].goal(question.goal, board.oasis, true) };
    }
    return describeStage(`${this.#round.current.id}`, this.#stage, this.#notes?.named ?? [], numbers, language);
  }

  /**
   * The hand never costs a first try unasked. It points at a lesson's answer where that gives nothing away: the idea
   * has just been shown, or any move will do, or the pupil has already missed.
   */
  #pointed(): Answer | undefined {
    const practice = this.#practice;
    const { phase, hasMissed, isHelped } = practice;
    if (practice.demonstration === "running") return practice.pointed;
    if (!this.#notes || phase !== "asking") return undefined;
    const { isNew, isAnyMoveRight } = this.#notes;
    return isNew || isAnyMoveRight || hasMissed || isHelped ? practice.rightAnswer() : undefined;
  }

  #mood(): Mood {
    const { phase } = this.#practice;
    if (phase === "solved") return this.#isUnitOver ? "cheering" : "happy";
    return phase === "wrong" ? "encouraging" : "idle";
  }

  #buttons(pointed: Answer | undefined): unknown {
    const { language, settings } = this.host;
    const words = learn[language];
    const practice = this.#practice;
    const { phase, question } = practice;
    const round = this.#round;
    if (phase === "wrong")
      return onwardButton({ label: words.tryAgain, icon: ICONS.undo, press: () => practice.retry() });
    const goOn = () => (this.#isUnitOver ? this.#leaveUnit() : this.#moveOn());
    if (phase === "solved") return onwardButton({ label: words.next, icon: ICONS.next, press: goOn });
    if (!this.#notes) {
      const press = () => this.#moveOn("postpone");
      const skip = { label: words.skip, icon: EMBLEMS.reserve, disabled: phase === "showing", press };
      return round.isAtLast ? nothing : pointedButton(skip, false);
    }
    const mayAsk = phase === "asking" && !pointed && !practice.demonstration && settings.aids.includes("hint");
    const help = { label: words.showMe, icon: ICONS.bulb, look: "icon", press: () => practice.help() } as const;
    const isWinnerAsked = phase === "asking" && question.kind === "winner";
    return [
      isWinnerAsked ? this.#winners(pointed) : this.#stageDots(),
      mayAsk ? pointedButton(help, "later") : nothing,
    ];
  }

  #winners(pointed: Answer | undefined): TemplateResult[] {
    const { language } = this.host;
    const labels = { ...playerNames(PUPIL_AND_TUX, language), draw: learn[language].draw };
    const icons = { south: EMBLEMS.pupil, north: EMBLEMS.tux, draw: ICONS.equals };
    return (["south", "north", "draw"] as const).map((value) => {
      const press = () => this.#practice.press({ kind: "winner", value });
      return pointedButton(
        { label: labels[value], icon: icons[value], look: "tool", press },
        pointed?.value === value && "now",
      );
    });
  }

  /** The subtitle says the same in words. */
  #stageDots(): TemplateResult {
    const unit = this.#round.current;
    const dot = (_: unknown, stage: number) =>
      html`<i class=${stage < this.#stage ? "past" : stage === this.#stage ? "present" : nothing}></i>`;
    return html`<span class="stage-dots">${Array.from({ length: isLesson(unit) ? unit.stages : 0 }, dot)}</span>`;
  }
}
