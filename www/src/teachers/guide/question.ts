import { html, type TemplateResult } from "lit/html.js";
import { diagram, played } from "../../board/diagram.ts";
import { newLine, positionText, stateOf } from "../../engine/index.ts";
import { guide } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import type { QuestionBoard } from "../activity/sessions.ts";
import type { ChosenGame } from "../common/games.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";

export function questionCard(given: ChosenGame & QuestionBoard & { question: string; answer: string }): TemplateResult {
  const { rules, numbers, house, question, answer } = given;
  const words = guide[page.language];
  const { pits, oasis } = stateOf(newLine({ rules, position: given.pits && positionText(given.pits, "south") }));
  const marks = house ? [played(house)] : [];
  const board = diagram({ pits, oasis, marks, northNumbers: true, numbering: numbers }, page.language);
  const press = () => page.projector.open({ title: question, content: () => board });
  return html`<div class="question">
    ${board}
    <div>
      ${button({ label: words.projectQuestion, icon: ICONS.screen, look: "icon", press })}
      <p>${question}</p>
      <details><summary>${words.answer}</summary><p>${answer}</p></details>
    </div>
  </div>`;
}
