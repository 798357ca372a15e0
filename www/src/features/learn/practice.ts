// One exercise being tried: the engine judges each answer, and this plays its line on the animator.

import type { Animator } from "../../board/animator.ts";
import {
  type ExerciseBoard,
  ExerciseCore,
  type Feedback,
  type Flaw,
  type Question,
  type ShownMove,
  type Winner,
} from "../../engine/index.ts";
import { isLesson, type Unit } from "../../settings/course.ts";

export class Practice {
  question: Question;
  phase: "asking" | "showing" | "wrong" | "solved" = "asking";
  board: ExerciseBoard;
  /** The move on show, or the last one shown. */
  shown: ShownMove | undefined;
  /** Why the last answer was wrong. A move that the rules refuse leaves the phase at `asking`. */
  flaw: Flaw | undefined;
  /** Whether the move on show follows a wrong one, in its refutation. */
  isRefuting = false;
  /** Whether a right move has been made. */
  isUnderWay = false;
  /** The pits that have proved wrong at this step. */
  wrongPits: number[] = [];

  readonly #core: ExerciseCore;
  readonly #animator: Animator;
  readonly #onChange: () => void;
  readonly #onSolved: () => void;
  #isHurried = false;
  #isDisposed = false;

  /** `stage` counts a lesson's stages from 0. `onSolved` is told before the last move is shown, in case it never is. */
  constructor(unit: Unit, stage: number, animator: Animator, onChange: () => void, onSolved: () => void) {
    const core = (isLesson(unit) ? ExerciseCore.stage(unit.id, stage) : ExerciseCore.puzzle(unit.id)) as ExerciseCore;
    this.#core = core;
    this.#animator = animator;
    this.#onChange = onChange;
    this.#onSolved = onSolved;
    this.question = core.question();
    this.board = core.board();
  }

  pressHouse(house: number): void {
    const pit = house - 1;
    if (this.question.kind === "landing") this.pressPit(pit);
    else this.#answer(() => this.#core.play(house), pit);
  }

  pressPit(pit: number): void {
    this.#answer(() => this.#core.pickPit(pit), pit);
  }

  pickWinner(winner: Winner): void {
    this.#answer(() => this.#core.pickWinner(winner));
  }

  /** Goes back to before the wrong answer. */
  retry(): void {
    this.board = this.#core.board();
    this.shown = undefined;
    this.flaw = undefined;
    this.#enter("asking");
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#animator.skip();
    this.#core.free();
  }

  /** When nothing is being asked, a press hurries the line along or sets the question again. */
  #answer(judge: () => Feedback | undefined, pit?: number): void {
    if (this.phase === "showing") {
      this.#isHurried = true;
      this.#animator.skip();
    } else if (this.phase === "wrong") {
      this.retry();
    } else if (this.phase === "asking") {
      const feedback = judge();
      if (feedback?.judgement.kind === "solved") this.#onSolved();
      if (feedback) void this.#show(feedback, pit);
    }
  }

  async #show({ judgement, line }: Feedback, pit: number | undefined): Promise<void> {
    this.flaw = undefined;
    this.#isHurried = false;
    for (const [index, move] of line.entries()) {
      if (index > 0 && !this.#isHurried) await this.#animator.linger();
      if (this.#isDisposed) return;
      const animation = this.#isHurried ? undefined : this.#animator.animate(this.board.pits, move.steps);
      this.board = move.after;
      this.shown = move;
      this.isRefuting = index > 0 && judgement.kind === "wrong";
      this.#enter("showing");
      await animation;
      if (this.#isDisposed) return;
    }
    if (judgement.kind !== "wrong") {
      this.wrongPits = [];
      this.isUnderWay = true;
      this.question = this.#core.question();
      return this.#enter(judgement.kind === "solved" ? "solved" : "asking");
    }
    this.flaw = judgement.flaw;
    if (this.flaw.kind === "refused") return this.#enter("asking");
    if (pit !== undefined) this.wrongPits.push(pit);
    this.#enter("wrong");
  }

  #enter(phase: Practice["phase"]): void {
    this.phase = phase;
    this.#onChange();
  }
}
