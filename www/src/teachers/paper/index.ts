// The print-outs. What the screen shows under the form is what the printer gets.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Rules, ruleSets } from "../../engine/index.ts";
import { rulesPage } from "../../features/rules/rules-page.ts";
import { names, paper, teacherPages } from "../../generated/words.ts";
import { courseOf, courses, GRADES, THEMES } from "../../settings/course.ts";
import { button, choice } from "../../widgets/controls.ts";
import { dropdown, tick } from "../common/fields.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { Page } from "../common/page.ts";
import { nearestKind, puzzleFields } from "../common/puzzle-fields.ts";
import { showWithEngine } from "../common/with-engine.ts";
import { beanBoard } from "./bean-board.ts";
import { sheet } from "./sheet.ts";
import { type Worksheet, worksheet, worksheetCount } from "./worksheet.ts";

const SHEETS = ["worksheet", "rules", "board"] as const;

interface Order extends Omit<Worksheet, "rules"> {
  sheet: (typeof SHEETS)[number];
  rules: Rules;
}

const page = new Page("paper");

function readOrder(query: Record<string, string>): Order {
  return {
    sheet: SHEETS.find((each) => each === query.sheet) ?? "worksheet",
    rules: ruleSets().find(({ id }) => id === query.rules)?.id ?? "oware",
    theme: THEMES.find((each) => each === (query.theme ?? "take")),
    grade: GRADES.find((each) => String(each) === (query.grade ?? "1")),
    number: 1,
    withAnswers: true,
  };
}

function worksheetOf(order: Order): Worksheet {
  const kind = nearestKind({ ...order, rules: courseOf(order.rules) });
  return { ...kind, number: Math.min(order.number, worksheetCount(kind)), withAnswers: order.withAnswers };
}

function worksheetFields(order: Order, change: (changes: Partial<Order>) => void): TemplateResult {
  const words = paper[page.language];
  const { number, withAnswers, ...kind } = worksheetOf(order);
  return html`${puzzleFields(kind, ({ theme, grade }) => change({ theme, grade, number: 1 }), page.language)}
    ${dropdown({
      legend: words.whichSheet,
      values: Array.from({ length: worksheetCount(kind) }, (_, index) => index + 1),
      chosen: number,
      label: words.sheetNumber,
      choose: (chosen) => change({ number: chosen }),
    })}
    ${tick(words.withAnswers, withAnswers, () => change({ withAnswers: !withAnswers }))}`;
}

function form(order: Order, change: (changes: Partial<Order>) => void): TemplateResult {
  const words = paper[page.language];
  const { settings, rules } = names[page.language];
  const isWorksheet = order.sheet === "worksheet";
  return html`<div class="card order">
    ${choice({
      legend: words.what,
      values: SHEETS,
      chosen: order.sheet,
      label: (each) => words.sheets[each],
      choose: (chosen) => change({ sheet: chosen }),
    })}
    <div class="fields">
      ${dropdown({
        legend: settings.rules,
        values: isWorksheet ? courses() : ruleSets().map(({ id }) => id),
        chosen: isWorksheet ? courseOf(order.rules) : order.rules,
        label: (each) => rules[each],
        choose: (chosen) => change({ rules: chosen }),
      })}
      ${isWorksheet ? worksheetFields(order, change) : nothing}
    </div>
    ${button({ label: teacherPages[page.language].print, icon: TEACHER_ICONS.print, look: "primary", press: print })}
    <p class="aside">${words.printHelp}</p>
  </div>`;
}

function printOut(order: Order): TemplateResult {
  const { language } = page;
  if (order.sheet === "worksheet") return worksheet(worksheetOf(order), language);
  if (order.sheet === "board") return beanBoard(order.rules, language);
  const title = paper[language].rulesTitle(names[language].rules[order.rules]);
  return sheet({ kind: "rules", title, content: rulesPage(order.rules, language) });
}

showWithEngine(page, () => {
  let order = readOrder(page.query);
  const change = (changes: Partial<Order>): void => {
    order = { ...order, ...changes };
    page.remember({
      sheet: order.sheet,
      rules: order.rules,
      theme: order.theme ?? "any",
      grade: `${order.grade ?? "any"}`,
    });
    page.update();
  };
  return () => html`${form(order, change)}<div class="pile">${printOut(order)}</div>`;
});
