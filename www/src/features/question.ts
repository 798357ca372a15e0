import { html, type TemplateResult } from "lit/html.js";
import { type Mood, tux } from "../board/tux.ts";
import type { Language } from "../i18n/index.ts";
import { speech } from "../widgets/cards.ts";
import { type Button, buttonRow } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";
import { type Host, sheetScreen } from "./screen.ts";

export type Question = (language: Language) => Record<"title" | "text" | "yes" | "no", string>;

interface Answers {
  yes(): void;
  /** Without it, a no returns to the screen that asked. */
  no?(): void;
  /** Where a no also does something, by starting anew, this leaves without an answer. */
  back?(): void;
  /** What a yes does. A child who cannot read takes a tick for the right answer. */
  icon?: string;
}

/** What Tux asks, above the answers. */
export const asking = (mood: Mood, words: string, answers: Button[], tone?: "even"): TemplateResult =>
  html`<div class="asking">${speech({ speaker: tux(mood), words, tone })}${buttonRow(answers)}</div>`;

/** Asks before something that cannot be taken back. The safe answer is the large one. */
export function ask(host: Host<"voice">, question: Question, answers: Answers): void {
  const { yes, no = host.dismiss, back, icon = ICONS.check } = answers;
  const words = () => question(host.language);
  const buttons = (): Button[] => [
    { label: words().no, icon: back ? ICONS.plus : ICONS.back, look: "primary", press: no },
    { label: words().yes, icon, isFinal: true, press: yes },
  ];
  const content = () => asking("thinking", words().text, buttons(), "even");
  const enter = () => host.voice.say(words().text);
  host.go({ ...sheetScreen(() => words().title, content), back: back ?? no, enter });
}
