import type { TemplateResult } from "lit/html.js";
import { html } from "lit/html.js";
import { tux } from "../board/tux.ts";
import type { Language } from "../i18n/index.ts";
import { speech } from "../widgets/cards.ts";
import { buttonRow, sheet } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { type Host, type Screen, WithHost } from "./screen.ts";

export type Question = (language: Language) => Record<"title" | "text" | "yes" | "no", string>;

/** Where a no also does something, by starting anew, `back` leaves without an answer. */
type Answers = Record<"yes" | "no", () => void> & { back?(): void };

/** Asks before something that cannot be taken back. The safe answer is the large one. */
export class QuestionScreen extends WithHost<"voice"> implements Screen {
  readonly back: () => void;
  readonly #question: Question;
  readonly #answers: Answers;
  readonly #deed: string;

  /** `deed` is the icon of what a yes does. A child who cannot read takes a tick for the right answer. */
  constructor(host: Host<"voice">, question: Question, answers: Answers, deed = ICONS.check) {
    super(host);
    this.#deed = deed;
    this.#question = question;
    this.#answers = answers;
    this.back = answers.back ?? answers.no;
  }

  title(): string {
    return this.#question(this.host.language).title;
  }

  enter(): void {
    this.host.voice.say(this.#question(this.host.language).text);
  }

  render(): TemplateResult {
    const { title, text, yes, no } = this.#question(this.host.language);
    const buttons = buttonRow([
      { label: no, icon: this.#answers.back ? ICONS.plus : ICONS.back, look: "primary", press: this.#answers.no },
      { label: yes, icon: this.#deed, isFinal: true, press: this.#answers.yes },
    ]);
    return sheet(
      title,
      html`<div class="asking">${speech({ speaker: tux("thinking"), words: text, tone: "even" })}${buttons}</div>`,
    );
  }
}
