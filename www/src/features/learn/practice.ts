// One exercise being tried: the engine judges each answer, and this plays the moves that follow on the animator.

import { houseOf, type Numbering, pitOf } from "../../board/pits.ts";
import {
  type Answer,
  type ExerciseBoard,
  ExerciseCore,
  type Feat,
  type Feedback,
  type Flaw,
  type Question,
  type ShownMove,
} from "../../engine/index.ts";
import type { Animator } from "../../play/animator.ts";
import { isLesson, type Unit } from "../../settings/course.ts";

/** A miss or a solution is told before its moves are shown, in case they never are. */
export interface PracticeListener {
  changed(): void;
  missed(): void;
  solved(): void;
}

export class Practice {
  question: Question;
  phase: "asking" | "showing" | "wrong" | "solved" = "asking";
  board: ExerciseBoard;
  numbers: Numbering = "1-6";
  /** The move on show, or the last one shown. */
  shown: ShownMove | undefined;
  /** Whether its seeds are still on their way. */
  isMoving = false;
  /** Why the last answer was wrong. A press that is no move at all leaves the phase at `asking`. */
  flaw: Flaw | { kind: "other-row" } | { kind: "whose-house"; house: number } | undefined;
  feat: Feat | undefined;
  /** Whether the move on show follows a wrong one, in its refutation. */
  isRefuting = false;
  /** Whether a right move has been made. */
  isUnderWay = false;
  /** The pits that have proved wrong at this step. */
  wrongPits: number[] = [];
  hasMissed = false;
  /** Whether the pupil has asked to be shown the answer. */
  isHelped = false;
  demonstration: "running" | "over" | undefined;
  /** What the demonstration is about to press. */
  pointed: Answer | undefined;

  readonly #core: ExerciseCore;
  readonly #animator: Animator;
  readonly #listener: PracticeListener;
  #isHurried = false;
  #isDisposed = false;

  /** `stage` counts a lesson's stages from 0. */
  constructor(unit: Unit, stage: number, animator: Animator, listener: PracticeListener) {
    const core = (isLesson(unit) ? ExerciseCore.stage(unit.id, stage) : ExerciseCore.puzzle(unit.id)) as ExerciseCore;
    this.#core = core;
    this.#animator = animator;
    this.#listener = listener;
    this.question = core.question();
    this.board = core.board();
  }

  rightAnswer(): Answer | undefined {
    return this.#core.rightAnswer();
  }

  /** The six numbers are the pupil's own houses. One who presses the number of Tux's house has counted right. */
  pressNumber(house: number): void {
    if (this.question.kind !== "landing") {
      this.press({ kind: "house", value: house });
    } else if (
      this.phase === "asking" &&
      this.numbers === "1-6" &&
      this.rightAnswer()?.value === pitOf("north", house)
    ) {
      if (this.demonstration === "running") this.#endDemonstration();
      this.flaw = { kind: "whose-house", house };
      this.#enter("asking");
    } else {
      this.press({ kind: "pit", value: pitOf("south", house) });
    }
  }

  /** When nothing is being asked, a press hurries the moves along or sets the question again. */
  press(answer: Answer): void {
    if (this.demonstration === "running") {
      // A child who copies the hand has answered. Any other press was made on a board that is about to go.
      const counts = !this.shown || JSON.stringify(answer) === JSON.stringify(this.rightAnswer());
      this.#endDemonstration();
      if (counts) this.#judge(answer);
    } else if (this.phase === "showing") {
      this.#isHurried = true;
      this.#animator.skip();
    } else if (this.phase === "wrong") {
      this.retry();
    } else if (this.phase === "asking") {
      this.#judge(answer);
    }
  }

  /** Goes back to before the wrong answer. */
  retry(): void {
    this.board = this.#core.board();
    this.shown = undefined;
    this.isMoving = false;
    this.flaw = undefined;
    this.#enter("asking");
  }

  /** An answer that is shown on request costs the first try. */
  help(): void {
    this.isHelped = true;
    this.#listener.missed();
    this.#listener.changed();
  }

  /** Plays the right answers for the pupil to watch, and then sets the question. A press ends it. */
  async demonstrate(): Promise<void> {
    const isOver = () => this.#isDisposed || this.demonstration !== "running";
    const point = async (answer: Answer | undefined, pauses: number): Promise<void> => {
      this.pointed = answer;
      this.#listener.changed();
      for (let pause = 0; pause < pauses && !isOver(); pause++) await this.#animator.linger();
    };
    const isPlay = this.question.kind === "play";
    this.demonstration = "running";
    for (const move of this.#core.demonstration()) {
      const house = isPlay && move.played?.side === "south" && move.played.house;
      await point(house ? { kind: "house", value: house } : undefined, this.shown ? 1 : 2);
      if (isOver()) return;
      this.pointed = undefined;
      await this.#play(move, "asking");
      if (isOver()) return;
    }
    await point(isPlay ? undefined : this.rightAnswer(), 2);
    if (!isOver()) this.#endDemonstration();
  }

  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    this.#animator.skip();
    this.#core.free();
  }

  #endDemonstration(): void {
    this.demonstration = "over";
    this.#animator.skip();
    this.retry();
  }

  #judge(answer: Answer): void {
    const core = this.#core;
    if (answer.kind === "pit" && this.question.kind === "play") {
      this.flaw = { kind: "other-row" };
      this.#enter("asking");
    } else if (answer.kind === "winner") {
      void this.#show(core.pickWinner(answer.value));
    } else {
      const pit = answer.kind === "pit" ? answer.value : answer.value - 1;
      void this.#show(this.question.kind === "landing" ? core.pickPit(pit) : core.play(houseOf(pit)), pit);
    }
  }

  async #show(feedback: Feedback | undefined, pit?: number): Promise<void> {
    if (!feedback) return;
    const { judgement, costsFirstTry, moves } = feedback;
    const isMiss = judgement.kind === "wrong" && judgement.flaw.kind !== "refused";
    this.hasMissed ||= costsFirstTry;
    if (costsFirstTry) this.#listener.missed();
    if (judgement.kind === "solved") this.#listener.solved();
    this.flaw = undefined;
    this.#isHurried = false;
    for (const [index, move] of moves.entries()) {
      if (index > 0) this.#enter("showing");
      if (index > 0 && !this.#isHurried) await this.#animator.linger();
      if (this.#isDisposed) return;
      this.isRefuting = index > 0 && isMiss;
      await this.#play(move, "showing");
      if (this.#isDisposed) return;
    }
    if (judgement.kind === "wrong") {
      this.flaw = judgement.flaw;
      if (isMiss && pit !== undefined) this.wrongPits.push(pit);
      return this.#enter(isMiss ? "wrong" : "asking");
    }
    this.wrongPits = [];
    this.isUnderWay = true;
    this.question = this.#core.question();
    this.feat = judgement.kind === "solved" ? judgement.feat : undefined;
    this.#enter(this.feat ? "solved" : "asking");
  }

  async #play(move: ShownMove, phase: Practice["phase"]): Promise<void> {
    const animation = this.#isHurried ? undefined : this.#animator.animate(this.board.pits, move.steps);
    this.board = move.after;
    this.shown = move;
    this.isMoving = true;
    this.#enter(phase);
    await animation;
    if (this.shown === move) this.isMoving = false;
  }

  #enter(phase: Practice["phase"]): void {
    this.phase = phase;
    this.#listener.changed();
  }
}
