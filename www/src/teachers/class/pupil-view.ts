// One pupil over the term: each task, each hand-in, and putting right whose they are.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { isGame, type Task } from "../../features/hand-in/task.ts";
import { learn, teacherPages } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { actions, card, fold } from "../common/parts.ts";
import { deletingHandIn, deletingPupil } from "./changes.ts";
import {
  answer,
  type ClassPupil,
  classOf,
  mergePupils,
  moveHandIn,
  pupilOf,
  rename,
  type Sender,
} from "./gradebook.ts";
import type { Filed } from "./hand-ins.ts";
import { nameField } from "./name-field.ts";
import { type Picker, pickerButton, pickerFields } from "./pupil-picker.ts";
import {
  type ClassTask,
  gamesText,
  levelsBeaten,
  type Row,
  reportOf,
  rowOf,
  tally,
  taskName,
  tasksOf,
  unitsOf,
} from "./report.ts";
import { legend, marksOf } from "./table.ts";
import { type ClassView, dayOf, momentOf, nameTag } from "./view.ts";

export function pupilView(pupil: ClassPupil, view: ClassView): TemplateResult {
  const { schoolClass, page, language, words } = view;
  const own = view.handIns.filter(({ owner }) => owner === pupil.id);
  const tasks = tasksOf(schoolClass, view.handIns);
  const { units, rows } = reportOf([pupil], own, undefined);
  const { results } = rows[0] as Row;
  const counts = tally(units, results);
  const taskRows = tasks.map((task) => ({ task, row: rowOf(pupil, own, task) }));
  const sent = taskRows.filter(({ row }) => row.hasHandedIn).length;
  const levels = levelsBeaten(results, language);
  const figure = (number: unknown, text: string) => html`<li><b>${number}</b>${text}</li>`;
  const term = html`<ul class="figures">
      ${figure(words.outOf(sent, tasks.length), words.tasksHandedIn)}${figure(counts.first, words.outcomes.first)}
      ${figure(counts.after, words.outcomes.after)}${levels ? figure(levels, learn[language].levelBeaten) : nothing}
    </ul>
    ${tasks.length > 0 ? legend(counts.unknown > 0, words) : nothing}
    <ul class="register term">${taskRows.map(({ task, row }) => taskLine(task, row, view))}</ul>`;
  const handIns = html`<ul class="register term">${[...own].reverse().map((each) => handInLine(each, view))}</ul>`;
  return html`<div class="class-title">
      <h1 tabindex="-1">${nameTag(pupil)}</h1>
      <div class="on-screen">${actions(
        { label: schoolClass.name, icon: ICONS.back, press: () => page.go({ view: "results" }) },
        { label: teacherPages[language].print, icon: TEACHER_ICONS.print, press: () => print() },
      )}</div>
    </div>
    <p class="printed-title">${schoolClass.name} · ${new Date().toLocaleDateString(language)}</p>
    <div class="side-by-side pupil-page">
      ${card(words.overTheTerm, term)}
      <div class="on-screen">
        ${own.length > 0 ? card(words.handInCount(own.length), handIns) : nothing}${card(words.thisPupil, editor(pupil, view))}
      </div>
    </div>
    <p class="aside self-reported">${words.selfReported}</p>`;
}

const workAt = (task: Task, { games, results }: Pick<Row, "games" | "results">, view: ClassView): unknown =>
  isGame(task) ? gamesText(games, task, view.language) : marksOf(unitsOf(task), results, view);

function taskLine(task: ClassTask, row: Row, view: ClassView): TemplateResult {
  const { language, words } = view;
  return html`<li>
    <p><b>${taskName(task, language)}</b> <small>${dayOf(task.time, language)}</small></p>
    <p>${row.hasHandedIn ? workAt(task, row, view) : html`<span class="aside">${words.notHandedIn}</span>`}</p>
  </li>`;
}

/** It shows what the hand-in holds, so that she can tell which one to move. */
function handInLine(handIn: Filed, view: ClassView): TemplateResult {
  const { id, sender, owner, time, tasks, missingParts } = handIn;
  const { language, words, change } = view;
  const picker: Picker = {
    key: `${sender.id} ${id}`,
    label: words.move,
    newName: sender.name,
    except: owner,
    pick: (name, idIn) =>
      change(words.countsFor(name), (book) => {
        const pupilId = idIn(book);
        if (pupilId) moveHandIn(book, sender.id, id, pupilId);
      }),
  };
  const [task, another] = tasks;
  const title = another
    ? words.olderHandIns(tasks.length)
    : task
      ? task.title || taskName(task, language)
      : words.noTask;
  const remove = () => change(words.deleted(title), deletingHandIn(sender.id, id));
  return html`<li><div role="group" aria-label="${title}, ${momentOf(time, language)}">
    <p><b>${title}</b></p>
    ${task && !another ? html`<p>${workAt(task, handIn, view)}</p>` : nothing}
    <div class="pupil-line">
      <p><small>${momentOf(time, language)} · <bdi translate="no">${sender.name}</bdi>
        ${missingParts > 0 ? html` · <b>${words.partsMissing(missingParts)}</b>` : nothing}</small></p>
      ${pickerButton(picker, view)}${button({ label: words.deleteHandIn, icon: ICONS.bin, look: "icon", press: remove })}
    </div>
    ${pickerFields(picker, view)}
  </div></li>`;
}

function editor({ id, name }: ClassPupil, view: ClassView): TemplateResult {
  const { classes, page, words, change } = view;
  const field = nameField(words.name, name, (typed) =>
    change(words.renamed(name), (book) => rename(pupilOf(book, id), typed, classOf(book, id)?.pupils)),
  );
  const merging: Picker = {
    key: id,
    label: words.mergeWith,
    except: id,
    pick: (other, idIn) => change(words.merged(name, other), (book) => mergePupils(book, id, idIn(book) ?? id)),
  };
  const remove = async (): Promise<void> => {
    if (!confirm(words.confirmRemove(name))) return;
    await change(words.deleted(name), deletingPupil(id));
    page.go({ view: "pupils" });
  };
  const separate = (sender: Sender) =>
    change(words.separated(sender.name), (book) => answer(book, sender.id, undefined));
  const senders = classes.book.senders.filter(({ owner }) => owner === id);
  const source = (sender: Sender) => html`<li class="pupil-line">
    ${nameTag(sender)}${button({ label: words.separate, press: () => separate(sender) })}
  </li>`;
  return html`${field}
    ${actions(pickerButton(merging, view), { label: words.remove, icon: ICONS.bin, press: remove })}${pickerFields(merging, view)}
    ${senders.length > 0 ? fold(words.handsInAs, html`<ul class="register">${senders.map(source)}</ul>`) : nothing}`;
}
