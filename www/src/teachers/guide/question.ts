import { html, type TemplateResult } from "lit/html.js";
import { picture, played } from "../../board/picture.ts";
import { guide } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import type { Idea } from "./outline.ts";

export function questionCard(
  { rules, pits, house, question, answer }: Idea & { question: string; answer: string },
  language: Language,
): TemplateResult {
  return html`<div class="question">
    ${picture({ pits, oasis: rules === "mancala", marks: house ? [played(house)] : [] }, language)}
    <div>
      <p>${question}</p>
      <details><summary>${guide[language].answer}</summary><p>${answer}</p></details>
    </div>
  </div>`;
}
