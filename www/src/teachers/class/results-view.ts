// The open class's results: who is missing, pupils by skill, and what was hardest.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { diagram } from "../../board/diagram.ts";
import { ruleSet } from "../../engine/index.ts";
import { isGame } from "../../features/hand-in/task.ts";
import { learn } from "../../generated/words.ts";
import { isLesson } from "../../settings/course.ts";
import { button } from "../../widgets/controls.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { addressedLinkView } from "../activity/link.ts";
import { Preview } from "../activity/preview.ts";
import { dropdown } from "../common/fields.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions, card, fold, letterhead, listItems } from "../common/parts.ts";
import { printButton } from "../common/shell.ts";
import { classOf, type SchoolClass } from "../gradebook/gradebook.ts";
import type { Filed } from "../gradebook/hand-ins.ts";
import { fileStem } from "../names.ts";
import { csvOf } from "./csv.ts";
import { skillName, taskName } from "./labels.ts";
import { type ClassTask, type Hard, hardest, type Report, reportOf, settingsOf, tasksOf } from "./report.ts";
import { tables } from "./table.ts";
import { change, dayOf, type OpenClass, remembered, words } from "./view.ts";

const reportFor = remembered((schoolClass: SchoolClass, handIns: readonly Filed[], chosen: string | undefined) => {
  const tasks = tasksOf(schoolClass, handIns);
  const task = chosen === "all" ? undefined : (tasks.find(({ key }) => key === chosen) ?? tasks[0]);
  return { tasks, task, report: reportOf(schoolClass.pupils, handIns, task) };
});

export function resultsView(open: OpenClass): TemplateResult {
  const { schoolClass, handIns } = open;
  const { language } = page;
  const { tasks, task, report } = reportFor(schoolClass, handIns, page.state.task);
  if (tasks.length + handIns.length === 0) return card(words.noneYet, html`<ol>${listItems(words.steps)}</ol>`);
  const nameOf = (each: ClassTask | undefined) => (each ? taskName(each, language) : words.everything);
  const saveCsv = (): void => {
    const stem = fileStem(`${schoolClass.name} ${task?.title || nameOf(task)}`);
    saveFile(`${stem}.csv`, csvOf(schoolClass.name, report, language), "text/csv");
  };
  const hasAny = report.rows.some(({ hasHandedIn }) => hasHandedIn);
  const hard = hardest(report);
  const hardList = html`<ol class="bare">${hard.map((each) => hardItem(each, report))}</ol>`;
  const whichTask = dropdown({
    legend: words.task,
    values: [...tasks, undefined],
    chosen: task,
    label: (each) => (each ? `${dayOf(each.time)} · ${nameOf(each)}` : nameOf(each)),
    choose: (each) => page.remember(page.query, { task: each?.key ?? "all" }),
  });
  return html`<div class="bar field-bar task-bar on-screen">
      ${whichTask}${printButton()}${button({ label: words.csv, icon: ICONS.download, press: saveCsv })}
    </div>
    ${letterhead(schoolClass.name, `${nameOf(task)} · ${new Date().toLocaleDateString(language)}`, "on-paper")}
    <div class="columns findings">
      ${card("", [attendanceView(open), tables(report), task && sendAgain(task, hasAny, schoolClass)])}
      ${hasAny && !(task && isGame(task)) ? card(words.hardest, hard.length > 0 ? hardList : words.noneHard, "hardest") : nothing}
    </div>`;
}

export function attendanceView({ schoolClass, handIns }: OpenClass): TemplateResult {
  const { rows } = reportFor(schoolClass, handIns, page.state.task).report;
  const absent = rows.filter(({ hasHandedIn }) => !hasHandedIn).map(({ pupil }) => pupil.name);
  const missing = html`<p class="missing"><b>${words.missing}</b> <span translate="no">${absent.join(", ")}</span></p>`;
  return html`<h2>${words.handedInCount(rows.length - absent.length, rows.length)}</h2>
    ${absent.length > 0 ? missing : nothing}`;
}

/** For a pupil who was away. It is the same task, whatever the day. */
function sendAgain(task: ClassTask, hasHandIns: boolean, schoolClass: SchoolClass): unknown {
  if (!task.settings) return nothing;
  const name = taskName(task, page.language);
  const remove = () =>
    change(words.deleted(name), (book) => {
      const stored = classOf(book, schoolClass.id);
      if (stored) stored.tasks = stored.tasks.filter(({ id }) => id !== task.id);
    });
  const deleting = actions(!hasHandIns && { label: words.deleteTask, icon: ICONS.bin, press: remove });
  return html`<div class="on-screen">${fold(words.sendAgain, [addressedLinkView(task.settings, name, schoolClass), deleting])}</div>`;
}

function hardItem({ unit, missed, tried }: Hard, { task }: Report): TemplateResult {
  const { language } = page;
  const skill = skillName(unit, language);
  const title = isLesson(unit)
    ? `${skill} (${words.lesson})`
    : `${skill} ${unit.number} · ${learn[language].grades[unit.grade - 1]}`;
  // The real game, which keeps nothing, so that the class can try its answers.
  const press = (): void => {
    const preview = new Preview();
    preview.show({ ...settingsOf(unit, task), lang: language, menu: "small" });
    page.projector.open({ title, content: () => preview.element });
  };
  return html`<li>
    <h3>${title}</h3>
    ${isLesson(unit) ? nothing : diagram({ pits: unit.pits, oasis: ruleSet(unit.rules).oasis }, language)}
    <p>${words.missedBy(missed, tried)}</p>
    ${button({ label: words.project, icon: ICONS.screen, press })}
  </li>`;
}
