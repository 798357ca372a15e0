// One pupil over the term: each task, each hand-in, and putting right whose they are.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { isGame, type Task } from "../../features/hand-in/task.ts";
import { learn } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { page } from "../common/page.ts";
import { actions, card, fold } from "../common/parts.ts";
import { printButton } from "../common/shell.ts";
import { deletingHandIn, deletingPupil } from "./changes.ts";
import {
  answer,
  type ClassPupil,
  classOf,
  type Gradebook,
  mergePupils,
  moveHandIn,
  pupilOf,
  rename,
  type Sender,
} from "./gradebook.ts";
import type { Filed } from "./hand-ins.ts";
import { type Picker, pickerButton, pickerFields } from "./pupil-picker.ts";
import {
  type ClassTask,
  gamesText,
  levelsBeaten,
  type PupilRow,
  reportOf,
  rowOf,
  tally,
  taskName,
  tasksOf,
  unitsOf,
} from "./report.ts";
import { legend, marksOf } from "./table.ts";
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
  const term = html`<ul class="figures">
      ${figure(words.outOf(sent, tasks.length), words.tasksHandedIn)}${figure(counts.first, words.outcomes.first)}
      ${figure(counts.after, words.outcomes.after)}${levels ? figure(levels, learn[language].levelBeaten) : nothing}
    </ul>
    ${tasks.length > 0 ? legend(counts.unknown > 0) : nothing}
    <ul class="register term">${taskRows.map(({ task, row }) => taskLine(task, row))}</ul>`;
  const received = html`<ul class="register term">${[...own].reverse().map(handInLine)}</ul>`;
  const back = { label: schoolClass.name, icon: ICONS.back, press: () => page.go({ view: "results" }) };
  return html`<div class="class-title">
      <h1 tabindex="-1">${nameTag(pupil)}</h1>
      <div class="on-screen">${actions(back, printButton())}</div>
    </div>
    <p class="printed-title">${schoolClass.name} · ${new Date().toLocaleDateString(language)}</p>
    <div class="side-by-side pupil-page">
      ${card(words.overTheTerm, term)}
      <div class="on-screen">
        ${own.length > 0 ? card(words.handInCount(own.length), received) : nothing}${card(words.thisPupil, editor(pupil))}
      </div>
    </div>
    <p class="aside self-reported">${words.selfReported}</p>`;
}

const workAt = (task: Task, { games, results }: Pick<PupilRow, "games" | "results">): unknown =>
  isGame(task) ? gamesText(games, task, page.language) : marksOf(unitsOf(task), results);

function taskLine(task: ClassTask, row: PupilRow): TemplateResult {
  return html`<li>
    <p><b>${taskName(task, page.language)}</b> <small>${dayOf(task.time)}</small></p>
    <p>${row.hasHandedIn ? workAt(task, row) : html`<span class="aside">${words.notHandedIn}</span>`}</p>
  </li>`;
}

/** It shows what the hand-in holds, so that the teacher can tell which one to move. */
function handInLine(handIn: Filed): TemplateResult {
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
  const title = another
    ? words.olderHandIns(tasks.length)
    : task
      ? task.title || taskName(task, page.language)
      : words.noTask;
  const remove = () => change(words.deleted(title), deletingHandIn(sender.id, id));
  return html`<li><div role="group" aria-label="${title}, ${momentOf(time)}">
    <p><b>${title}</b></p>
    ${task && !another ? html`<p>${workAt(task, handIn)}</p>` : nothing}
    <div class="pupil-line">
      <p><small>${momentOf(time)} · <bdi translate="no">${sender.name}</bdi>
        ${missingParts > 0 ? html` · <b>${words.partsMissing(missingParts)}</b>` : nothing}</small></p>
      ${pickerButton(picker)}${button({ label: words.deleteHandIn, icon: ICONS.bin, look: "icon", press: remove })}
    </div>
    ${pickerFields(picker)}
  </div></li>`;
}

function editor({ id, name }: ClassPupil): TemplateResult {
  const renaming = (typed: string) => (book: Gradebook) => rename(pupilOf(book, id), typed, classOf(book, id)?.pupils);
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
  const source = (sender: Sender) => html`<li class="pupil-line">
    ${nameTag(sender)}${button({ label: words.separate, press: () => separate(sender) })}
  </li>`;
  return html`${nameField(words.name, name, renaming)}
    ${actions(pickerButton(merging), { label: words.remove, icon: ICONS.bin, press: remove })}${pickerFields(merging)}
    ${senders.length > 0 ? fold(words.handsInAs, html`<ul class="register">${senders.map(source)}</ul>`) : nothing}`;
}
