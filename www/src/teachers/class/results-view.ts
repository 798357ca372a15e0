// The open class's results: who is missing, pupils by skill, and what was hardest.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { picture } from "../../board/picture.ts";
import { ruleSet } from "../../engine/index.ts";
import { learn, teacherPages } from "../../generated/words.ts";
import { isLesson } from "../../settings/course.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { dropdown } from "../common/fields.ts";
import { fileName } from "../common/files.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { csvOf } from "./csv.ts";
import type { Desk } from "./desk.ts";
import {
  type Hard,
  hardest,
  headCount,
  type Report,
  reportOf,
  settingsOf,
  skillName,
  taskName,
  tasksOf,
} from "./report.ts";
import { type DatedTask, taskKey } from "./sender.ts";
import { tables } from "./table.ts";

export function resultsView(desk: Desk): TemplateResult {
  const { open, pupils, place, words, language } = desk;
  if (pupils.every(({ senders }) => senders.length === 0)) return firstSteps(desk);
  const tasks = tasksOf(pupils);
  const task = place.task === "all" ? undefined : (tasks.find((each) => taskKey(each) === place.task) ?? tasks[0]);
  const report = reportOf(pupils, task);
  const nameOf = (each: DatedTask | undefined) => (each ? taskName(each, language) : words.everything);
  const saveCsv = () =>
    saveFile(
      fileName(`${open.name} ${task?.title || nameOf(task)}`, "csv"),
      csvOf(open.name, report, language),
      "text/csv",
    );
  const doubts = pupils.filter(({ maybe }) => maybe).length;
  const settle = button({ label: words.settle, press: () => desk.go({ view: "pupils" }) });
  const hard = hardest(report);
  return html`<div class="class-bar task-bar on-screen">
      ${dropdown({
        legend: words.task,
        values: [...tasks, undefined],
        chosen: task,
        label: nameOf,
        choose: (each) => desk.go({ task: each ? taskKey(each) : "all" }),
      })}
      ${button({ label: teacherPages[language].print, icon: TEACHER_ICONS.print, press: () => print() })}
      ${button({ label: words.csv, icon: ICONS.download, press: saveCsv })}
    </div>
    <p class="printed-title">${open.name} · ${nameOf(task)} · ${new Date().toLocaleDateString(language)}</p>
    ${doubts > 0 ? html`<p class="callout doubts on-screen">${words.doubts(doubts)} ${settle}</p>` : nothing}
    <div class="findings">
      <section class="card">${attendance(report, desk)}${tables(report, desk)}</section>
      <section class="card hardest">
        <h2>${words.hardest}</h2>
        ${hard.length > 0 ? html`<ol>${hard.map((each) => hardItem(each, report, desk))}</ol>` : html`<p>${words.noneHard}</p>`}
      </section>
    </div>`;
}

function firstSteps({ pupils, words }: Desk): TemplateResult {
  return html`<section class="card">
    <h2>${words.noneYet}</h2>
    <ol class="steps">${words.steps.map((step) => html`<li>${step}</li>`)}</ol>
    ${pupils.length > 0 ? missing(pupils, words) : nothing}
  </section>`;
}

const missing = (pupils: Desk["pupils"], words: Desk["words"]): TemplateResult =>
  html`<p class="missing"><b>${words.missing}</b> <span translate="no">${pupils.map(({ name }) => name).join(", ")}</span></p>`;

function attendance(report: Report, { open, words }: Desk): TemplateResult {
  const { all, absent } = headCount(report);
  const hasList = open.pupils.some(({ isUnlisted }) => !isUnlisted);
  return html`<h2>${words.handedInCount(all - absent.length, all)}</h2>
    ${absent.length > 0 ? missing(absent, words) : nothing}
    ${hasList ? nothing : html`<p class="aside on-screen">${words.noList}</p>`}`;
}

function hardItem({ unit, missed, tried }: Hard, { task }: Report, { words, language, project }: Desk): TemplateResult {
  const skill = skillName(unit, language);
  const title = isLesson(unit)
    ? `${skill} (${words.lesson})`
    : `${skill} ${unit.number} · ${learn[language].grades[unit.grade - 1]}`;
  const press = () => project(settingsOf(unit, task));
  return html`<li>
    <h3>${title}</h3>
    ${isLesson(unit) ? nothing : picture({ pits: unit.pits, oasis: ruleSet(unit.rules).oasis }, language)}
    <p>${words.missedBy(missed, tried)}</p>
    <div class="on-screen">${button({ label: teacherPages[language].project, icon: TEACHER_ICONS.screen, press })}</div>
  </li>`;
}
