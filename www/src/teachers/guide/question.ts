import { html, type TemplateResult } from "lit/html.js";
import { picture, played } from "../../board/picture.ts";
import { newLine, positionText, stateOf } from "../../engine/index.ts";
import { guide } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import type { ChosenGame } from "../common/rules-field.ts";

export interface Question extends ChosenGame {
  /** South is to move. Absent: the start. */
  pits?: number[] | undefined;
  /** The house to mark. */
  house?: number | undefined;
  question: string;
  answer: string;
}

export function questionCard(given: Question, { language, projector }: Page): TemplateResult {
  const { rules, numbers, house, question, answer } = given;
  const words = guide[language];
  const { pits, oasis } = stateOf(newLine({ rules, position: given.pits && positionText(given.pits, "south") }));
  const board = picture(
    { pits, oasis, marks: house ? [played(house)] : [], northNumbers: true, numbering: numbers },
    language,
  );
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
