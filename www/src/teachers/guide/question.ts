import { html, type TemplateResult } from "lit/html.js";
import { picture, played } from "../../board/picture.ts";
import { guide } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import type { Idea } from "./outline.ts";

export function questionCard(
  { rules, pits, house, question, answer }: Idea & { question: string; answer: string },
  { language, projector }: Page,
): TemplateResult {
  const words = guide[language];
  const marks = house ? [played(house)] : [];
  const board = picture({ pits, oasis: rules === "mancala", marks, northNumbers: true }, language);
  const press = () => projector.open({ title: question, content: () => board });
  return html`<div class="question">
    ${board}
    <div>
      ${button({ label: words.projectQuestion, icon: TEACHER_ICONS.screen, look: "icon", press })}
      <p>${question}</p>
      <details><summary>${words.answer}</summary><p>${answer}</p></details>
    </div>
  </div>`;
}
