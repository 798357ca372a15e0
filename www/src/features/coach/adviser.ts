// One question to Tux at a time, whose answer is dropped as soon as the position changes.
import { type Advice, type Line, think } from "../../engine/index.ts";

export class Adviser {
  advice: Advice | undefined;
  #question: AbortController | undefined;

  get isThinking(): boolean {
    return this.#question !== undefined && !this.advice;
  }

  /** Never settles if the question is forgotten first. */
  async ask(line: Line): Promise<Advice> {
    this.forget();
    this.#question = new AbortController();
    this.advice = await think({ kind: "hint", line }, { signal: this.#question.signal });
    return this.advice;
  }

  forget(): void {
    this.#question?.abort();
    this.#question = undefined;
    this.advice = undefined;
  }
}
