// The print-outs. What the screen shows under the form is what the printer gets.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { badSettingNote } from "../../features/records/bad-setting.ts";
import { rulesPage } from "../../features/rules/rules-page.ts";
import { names, paper, teacherPages } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { puzzleSetValue } from "../../settings/course.ts";
import { readSettings } from "../../settings/read.ts";
import { button, choice } from "../../widgets/controls.ts";
import { gameName } from "../../widgets/house-rules/sao-paulo.ts";
import { tick } from "../common/fields.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { fold, notice } from "../common/parts.ts";
import { hasPuzzles, nearestRange, puzzleFields } from "../common/puzzle-fields.ts";
import { gameQuery, RulesField } from "../common/rules-field.ts";
import { beanBoard } from "./bean-board.ts";
import { type Order, orderQuery, readOrder, SHEETS } from "./order.ts";
import { scoreSheet } from "./score-sheet.ts";
import { houseRulesNote, sheet } from "./sheet.ts";
import { worksheets } from "./worksheet.ts";

type Change = (changes: Partial<Order>) => void;

const page = new Page("paper");
const rulesField = new RulesField(page);

function worksheetFields({ rules, numbers, puzzles, withAnswers }: Order, change: Change): TemplateResult {
  const words = paper[page.language];
  const range = nearestRange(rules, puzzles);
  const onScreen = page.href("teachers", { ...gameQuery({ rules, numbers }), puzzles: puzzleSetValue(range) });
  return html`${puzzleFields(rules, puzzles, (wanted) => change({ puzzles: wanted }), page.language)}
    ${tick(words.withAnswers, withAnswers, () => change({ withAnswers: !withAnswers }))}
    <p><a href=${onScreen}>${words.onScreen}</a></p>`;
}

function form(order: Order, change: Change): TemplateResult {
  const words = paper[page.language];
  const { settings } = names[page.language];
  const isWorksheet = order.sheet === "worksheet";
  return html`<div class="card order">
    ${choice({
      legend: words.what,
      values: SHEETS,
      chosen: order.sheet,
      label: (each) => words.sheets[each],
      choose: (chosen) => change({ sheet: chosen }),
    })}
    ${fold(`${settings.rules}: ${gameName(order.rules, page.language)}`, rulesField.render(order.rules, change))}
    ${isWorksheet && hasPuzzles(order.rules) ? worksheetFields(order, change) : nothing}
    ${button({ label: teacherPages[page.language].print, icon: TEACHER_ICONS.print, look: "primary", press: print })}
    <p class="aside">${words.printHelp}</p>
  </div>`;
}

function printOut({ sheet: kind, rules, numbers, puzzles, withAnswers }: Order): unknown {
  const { language } = page;
  switch (kind) {
    case "worksheet":
      if (!hasPuzzles(rules)) return notice(teacherPages[language].noPuzzles);
      return worksheets(nearestRange(rules, puzzles), withAnswers, language, numbers);
    case "rules":
      return sheet({
        kind,
        title: paper[language].rulesTitle(rulesName(rules, language)),
        subtitle: houseRulesNote(rules, language),
        content: rulesPage(rules, language),
      });
    case "board":
      return beanBoard(rules, language, numbers);
    case "score":
      return scoreSheet(rules, language);
  }
}

void page.start(() => {
  let order = readOrder(page.query);
  const { rules, puzzles } = page.query;
  let notes = readSettings({ ...(rules && { rules }), ...(puzzles && { puzzles }) }).bad.map(badSettingNote);
  const change: Change = (changes) => {
    order = { ...order, ...changes };
    notes = [];
    page.remember(orderQuery(order));
    page.update();
  };
  return () => html`${notes.map((note) => notice(note(page.language).text, "bad"))}
    ${form(order, change)}<div class="pile">${printOut(order)}</div>`;
});
