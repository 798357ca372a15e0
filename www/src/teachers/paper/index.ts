// The print-outs. What the screen shows under the form is what the printer gets.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ruleSets } from "../../engine/index.ts";
import { rulesPage } from "../../features/rules/rules-page.ts";
import { names, paper, shell, teacherPages } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { courseOf, courses, puzzleSetValue, readPuzzleSet } from "../../settings/course.ts";
import { button, choice } from "../../widgets/controls.ts";
import { dropdown, tick } from "../common/fields.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { hasPuzzles, nearestRange, puzzleFields } from "../common/puzzle-fields.ts";
import { beanBoard } from "./bean-board.ts";
import { type Order, orderQuery, readOrder, SHEETS } from "./order.ts";
import { scoreSheet } from "./score-sheet.ts";
import { sheet } from "./sheet.ts";
import { worksheets } from "./worksheet.ts";

type Change = (changes: Partial<Order>) => void;

const page = new Page("paper");

function worksheetFields({ rules, puzzles, withAnswers }: Order, change: Change): TemplateResult {
  const words = paper[page.language];
  const range = nearestRange(rules, puzzles);
  const onScreen = page.href("teachers", { rules: range.rules, puzzles: puzzleSetValue(range) });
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
    ${dropdown({
      legend: settings.rules,
      values: isWorksheet ? courses() : ruleSets().map(({ id }) => id),
      chosen: isWorksheet ? courseOf(order.rules) : order.rules,
      label: (each) => rulesName(each, page.language),
      choose: (chosen) => change({ rules: chosen }),
    })}
    ${isWorksheet && hasPuzzles(order.rules) ? worksheetFields(order, change) : nothing}
    ${button({ label: teacherPages[page.language].print, icon: TEACHER_ICONS.print, look: "primary", press: print })}
    <p class="aside">${words.printHelp}</p>
  </div>`;
}

function printOut({ sheet: kind, rules, puzzles, withAnswers }: Order): unknown {
  const { language } = page;
  switch (kind) {
    case "worksheet":
      if (!hasPuzzles(rules)) return html`<p class="callout">${teacherPages[language].noPuzzles}</p>`;
      return worksheets(nearestRange(rules, puzzles), withAnswers, language);
    case "rules":
      return sheet({
        kind,
        title: paper[language].rulesTitle(rulesName(rules, language)),
        content: rulesPage(rules, language),
      });
    case "board":
      return beanBoard(rules, language);
    case "score":
      return scoreSheet(rules, language);
  }
}

void page.start(() => {
  let order = readOrder(page.query);
  const asked = page.query.puzzles;
  let notes = asked && !readPuzzleSet(asked) ? [shell[page.language].badSetting("puzzles", asked.slice(0, 50))] : [];
  const change: Change = (changes) => {
    order = { ...order, ...changes };
    notes = [];
    page.remember(orderQuery(order));
    page.update();
  };
  return () => html`${notes.map((note) => html`<p class="callout bad">${note}</p>`)}
    ${form(order, change)}<div class="pile">${printOut(order)}</div>`;
});
