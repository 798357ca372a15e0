// The print-outs. What the screen shows under the form is what the printer gets.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { rulesPage } from "../../features/rules/rules-page.ts";
import { names, paper } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { puzzleSetValue } from "../../settings/course.ts";
import { readSettings } from "../../settings/read.ts";
import { choice } from "../../widgets/controls.ts";
import { gameName } from "../../widgets/house-rules/sao-paulo.ts";
import { choicesIn, tick } from "../common/fields.ts";
import { gameQuery } from "../common/games.ts";
import { page, wordsIn } from "../common/page.ts";
import { actions, fold, notice } from "../common/parts.ts";
import { hasPuzzles, nearestRange, puzzleFields } from "../common/puzzle-fields.ts";
import { rulesField } from "../common/rules-field.ts";
import { opening, printButton, start } from "../common/shell.ts";
import { beanBoard } from "./bean-board.ts";
import { type Order, orderQuery, readOrder, SHEETS } from "./order.ts";
import { scoreSheet } from "./score-sheet.ts";
import { houseRulesNote, sheet } from "./sheet.ts";
import { worksheets } from "./worksheet.ts";

const words = wordsIn(paper);
let order: Order;

function change(changes: Partial<Order>): void {
  order = { ...order, ...changes };
  page.remember(orderQuery(order));
}

function worksheetFields({ rules, numbers, puzzles, withAnswers }: Order): TemplateResult {
  const range = nearestRange(rules, puzzles);
  const onScreen = page.href("teachers", { ...gameQuery({ rules, numbers }), puzzles: puzzleSetValue(range) });
  return html`${puzzleFields(rules, puzzles, (wanted) => change({ puzzles: wanted }), page.language)}
    ${tick(words.withAnswers, withAnswers, () => change({ withAnswers: !withAnswers }))}
    <p><a href=${onScreen}>${words.onScreen}</a></p>`;
}

function form(): TemplateResult {
  const { settings } = names[page.language];
  const isWorksheet = order.sheet === "worksheet";
  return html`<div class="card order filled">
    ${choice(choicesIn(order, change)("sheet", words.what, SHEETS, (each) => words.sheets[each]))}
    ${fold(`${settings.rules}: ${gameName(order.rules, page.language)}`, rulesField(order.rules, change))}
    ${isWorksheet && hasPuzzles(order.rules) ? worksheetFields(order) : nothing}
    ${actions(printButton("primary"))}
    <p class="aside">${words.printHelp}</p>
  </div>`;
}

function printOut({ sheet: kind, rules, numbers, puzzles, withAnswers }: Order): unknown {
  const { language } = page;
  const rulesTitle = words.rulesTitle(rulesName(rules, language));
  switch (kind) {
    case "worksheet":
      if (!hasPuzzles(rules)) return notice(words.noPuzzles);
      return worksheets(nearestRange(rules, puzzles), withAnswers, language, numbers);
    case "rules":
      return sheet(kind, rulesTitle, houseRulesNote(rules, language), rulesPage(rules, language));
    case "board":
      return beanBoard(rules, language, numbers);
    case "score":
      return scoreSheet(rules, language);
  }
}

function content(): TemplateResult {
  const bad = readSettings(page.query).bad.filter(({ name }) => name === "rules" || name === "puzzles");
  return html`${opening(bad)}${form()}<div class="pile">${printOut(order)}</div>`;
}

void start(content, () => {
  order = readOrder(page.query);
});
