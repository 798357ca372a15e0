// One pupil over the term: each task, each hand-in, and putting right whose they are.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { learn } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions, card, fold, letterhead, titleBar } from "../common/parts.ts";
import { printButton } from "../common/shell.ts";
import { deletingHandIn, deletingPupil } from "../gradebook/changes.ts";
import { answer, type ClassPupil, mergePupils, moveHandIn, type Sender } from "../gradebook/gradebook.ts";
import type { Filed } from "../gradebook/hand-ins.ts";
import { levelsBeaten, taskName } from "./labels.ts";
import { type Picker, pickerButton, pickerFields } from "./pupil-picker.ts";
import { type ClassTask, type PupilRow, reportOf, rowOf, tally, tasksOf } from "./report.ts";
import { legend, workAt } from "./table.ts";
import { change, classes, dayOf, momentOf, nameField, nameTag, type OpenClass, words } from "./view.ts";

export function pupilView(pupil: ClassPupil, { schoolClass, handIns }: OpenClass): TemplateResult {
  const { language } = page;
  const own = handIns.filter(({ owner }) => owner === pupil.id);
  const tasks = tasksOf(schoolClass, handIns);
  const { units, rows } = reportOf([pupil], own, undefined);
  const { results } = rows[0] as PupilRow;
  const counts = tally(units, results);
  const taskRows = tasks.map((task) => ({ task, row: rowOf(pupil, own, task) }));
  const sent = taskRows.filter(({ row }) => row.hasHandedIn).length;
  const levels = levelsBeaten(results, language);
  const figure = (number: unknown, text: string) => html`<li><b>${number}</b>${text}</li>`;
  const term = html`<ul class="bare figures">
      ${figure(words.outOf(sent, tasks.length), words.tasksHandedIn)}${figure(counts.first, words.outcomes.first)}
      ${figure(counts.after, words.outcomes.after)}${levels ? figure(levels, learn[language].levelBeaten) : nothing}
    </ul>
    ${tasks.length > 0 ? legend(counts.unknown > 0) : nothing}
    <ul class="bare register">${taskRows.map(({ task, row }) => taskItem(task, row))}</ul>`;
  const received = html`<ul class="bare register">${[...own].reverse().map(handInItem)}</ul>`;
  const back = { label: schoolClass.name, press: () => page.go({ view: "results" }) };
  return html`${titleBar(nameTag(pupil), [printButton()], back)}
    ${letterhead(pupil.name, `${schoolClass.name} · ${new Date().toLocaleDateString(language)}`, "on-paper")}
    <div class="columns">
      ${card(words.overTheTerm, term)}
      <div class="on-screen">
        ${own.length > 0 ? card(words.handInCount(own.length), received) : nothing}${card(words.thisPupil, editor(pupil))}
      </div>
    </div>
    <p class="aside">${words.selfReported}</p>`;
}

function taskItem(task: ClassTask, row: PupilRow): TemplateResult {
  return html`<li>
    <p><b>${taskName(task, page.language)}</b> <small>${dayOf(task.time)}</small></p>
    <p>${row.hasHandedIn ? workAt(task, row) : html`<span class="aside">${words.notHandedIn}</span>`}</p>
  </li>`;
}

/** It shows what the hand-in holds, so that the teacher can tell which one to move. */
function handInItem(handIn: Filed): TemplateResult {
  const { id, sender, owner, time, tasks, missingParts } = handIn;
  const picker: Picker = {
    key: `${sender.id} ${id}`,
    label: words.move,
    newName: sender.name,
    except: owner,
    done: words.countsFor,
    pick: (book, pupilId) => moveHandIn(book, sender.id, id, pupilId),
  };
  const [task, another] = tasks;
  const named = task ? task.title || taskName(task, page.language) : words.noTask;
  const title = another ? words.olderHandIns(tasks.length) : named;
  const remove = () => change(words.deleted(title), deletingHandIn(sender.id, id));
  return html`<li><div role="group" aria-label="${title}, ${momentOf(time)}">
    <p><b>${title}</b></p>
    ${task && !another ? html`<p>${workAt(task, handIn)}</p>` : nothing}
    <div class="row">
      <p class="grows"><small>${momentOf(time)} · <bdi translate="no">${sender.name}</bdi>
        ${missingParts > 0 ? html` · <b>${words.partsMissing(missingParts)}</b>` : nothing}</small></p>
      ${pickerButton(picker)}${button({ label: words.deleteHandIn, icon: ICONS.bin, look: "icon", press: remove })}
    </div>
    ${pickerFields(picker)}
  </div></li>`;
}

function editor(pupil: ClassPupil): TemplateResult {
  const { id, name } = pupil;
  const merging: Picker = {
    key: id,
    label: words.mergeWith,
    except: id,
    done: (other) => words.merged(name, other),
    pick: (book, otherId) => mergePupils(book, id, otherId),
  };
  const remove = async (): Promise<void> => {
    if (!confirm(words.confirmRemove(name))) return;
    await change(words.deleted(name), deletingPupil(id));
    page.go({ view: "pupils" });
  };
  const separate = (sender: Sender) =>
    change(words.separated(sender.name), (book) => answer(book, sender.id, undefined));
  const senders = classes.book.senders.filter(({ owner }) => owner === id);
  const source = (sender: Sender) => html`<li class="row">
    ${nameTag(sender)}${button({ label: words.separate, press: () => separate(sender) })}
  </li>`;
  return html`${nameField(words.name, pupil)}
    ${actions(pickerButton(merging), { label: words.remove, icon: ICONS.bin, press: remove })}${pickerFields(merging)}
    ${senders.length > 0 ? fold(words.handsInAs, html`<ul class="bare register">${senders.map(source)}</ul>`) : nothing}`;
}
