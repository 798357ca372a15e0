// Pupils by skill. Each outcome has a shape of its own, so that it reads without colour.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { sum } from "../../engine/sum.ts";
import { isGame, type Task } from "../../features/hand-in/task.ts";
import { learn } from "../../generated/words.ts";
import { rulesName } from "../../i18n/rules-name.ts";
import { isLesson } from "../../settings/course.ts";
import { ICONS, icon } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { ledger } from "../common/parts.ts";
import { groupBy } from "../gradebook/group-by.ts";
import { gamesText, levelsBeaten, skillName } from "./labels.ts";
import {
  type Column,
  markOf,
  outcomesIn,
  type PupilRow,
  type Report,
  tally,
  type UnitMark,
  unitsOf,
} from "./report.ts";
import { pupilLink, words } from "./view.ts";

/** As many as fit across a sheet of A4. A theme's counts take the room of four marks. */
const WIDEST = 18;
const widthOf = (columns: Column[]): number => sum(columns.map(({ isTheme }) => (isTheme ? 4 : 1)));

function sign({ outcome, tries }: UnitMark, label: string): TemplateResult {
  const paths = { first: ICONS.star, unknown: ICONS.check, undone: tries ? ICONS.close : ICONS.minus };
  return html`<span class="mark" data-outcome=${outcome} role="img" aria-label=${label} title=${label}
    >${outcome === "after" ? tries : icon(paths[outcome])}</span>`;
}

/** Lessons and puzzles share a table if they fit. Two games' puzzles never do, since their themes have the same names. */
function columnsByTable(columns: Column[]): Column[][] {
  const gameOf = ({ units: [unit] }: Column) => unit.rules;
  if (new Set(columns.map(gameOf)).size <= 1 && widthOf(columns) <= WIDEST) return [columns];
  return [...groupBy(columns, (column) => `${gameOf(column)} ${isLesson(column.units[0])}`).values()];
}

export function legend(hasUnknown: boolean): TemplateResult {
  const key = (mark: UnitMark, text = words.mark(mark)) =>
    html`<li class="row"><span aria-hidden="true">${sign(mark, text)}</span>${text}</li>`;
  return html`<ul class="bare bar legend">
    ${key({ outcome: "first", tries: 1 })}
    ${key({ outcome: "after", tries: 3 }, words.afterKey)}
    ${hasUnknown ? key({ outcome: "unknown", tries: 0 }) : nothing}
    ${key({ outcome: "undone", tries: 1 })}
    ${key({ outcome: "undone", tries: 0 })}
  </ul>`;
}

/** One pupil's games or marks at a task, side by side. */
export function workAt(task: Task, { games, results }: Pick<PupilRow, "games" | "results">): unknown {
  if (isGame(task)) return gamesText(games, task, page.language);
  return unitsOf(task).map((unit) => {
    const [mark, skill] = [markOf(unit, results), skillName(unit, page.language)];
    return sign(mark, `${isLesson(unit) ? skill : `${skill} ${unit.number}`}: ${words.mark(mark)}`);
  });
}

export function tables({ task, units, columns, rows: all }: Report): unknown {
  const rows = all.filter(({ hasHandedIn }) => hasHandedIn);
  if (rows.length === 0) return nothing;
  if (task && isGame(task)) return gamesTable(task, rows);
  return html`${legend(outcomesIn(units, rows).includes("unknown"))}
    ${columnsByTable(columns).map((own, index, { length }) => table(own, rows, index === length - 1))}`;
}

function gamesTable(task: Task, rows: PupilRow[]): TemplateResult {
  const head = html`<tr><th scope="col">${words.pupil}</th><th scope="col" class="words">${words.games}</th></tr>`;
  const tableRow = (row: PupilRow) =>
    html`<tr><th scope="row">${pupilLink(row.pupil)}</th><td class="words">${workAt(task, row)}</td></tr>`;
  return ledger("skills", words.games, head, rows.map(tableRow));
}

function table(columns: Column[], rows: PupilRow[], isLast: boolean): TemplateResult {
  const { language } = page;
  const rules = columns[0]?.units[0].rules;
  const game = rules ? rulesName(rules, language) : words.views.results;
  const hasLevels = isLast && rows.some(({ results }) => levelsBeaten(results, language));
  const groupOf = ({ units: [unit] }: Column) =>
    isLesson(unit) ? learn[language].lessonsName : skillName(unit, language);
  const units = columns.flatMap((column) => column.units);
  const counted = outcomesIn(units, rows);
  const spanOf = (name: string) =>
    sum(columns.filter((each) => groupOf(each) === name).map(({ isTheme }) => (isTheme ? counted.length : 1)));
  const groups = [...new Set(columns.map(groupOf))].map(
    (name) => html`<th scope="colgroup" colspan=${spanOf(name)}>${name}</th>`,
  );
  const upright = (text: string) => html`<th scope="col"><span class="upright">${text}</span></th>`;
  const heading = ({ units: [unit], isTheme }: Column) => {
    if (isTheme) return counted.map((outcome) => upright(words.outcomes[outcome]));
    return isLesson(unit) ? upright(skillName(unit, language)) : html`<th scope="col">${unit.number}</th>`;
  };
  const cell = ({ units, isTheme }: Column, { results }: PupilRow) => {
    const [mark, counts] = [markOf(units[0], results), tally(units, results)];
    if (!isTheme) return html`<td>${sign(mark, words.mark(mark))}</td>`;
    return counted.map((outcome) => html`<td data-count=${outcome}>${counts[outcome] || nothing}</td>`);
  };
  const tableRow = (row: PupilRow) => html`<tr>
    <th scope="row">${pupilLink(row.pupil)}</th>${columns.map((column) => cell(column, row))}
    ${hasLevels ? html`<td>${levelsBeaten(row.results, language)}</td>` : nothing}
  </tr>`;
  const head = html`<tr><th rowspan="2" scope="col">${game}</th>${groups}
      ${hasLevels ? html`<th rowspan="2" scope="col">${learn[language].levelBeaten}</th>` : nothing}</tr>
    <tr>${columns.map(heading)}</tr>`;
  return ledger("skills", [game, ...new Set(columns.map(groupOf))].join(" · "), head, rows.map(tableRow));
}
