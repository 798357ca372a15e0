// The hand-ins that count for nobody until the teacher says whose they are.

import { repeat } from "lit/directives/repeat.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { type Button, button } from "../../widgets/controls.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions } from "../common/parts.ts";
import { deletingUnowned } from "../gradebook/changes.ts";
import {
  addClass,
  addPupil,
  answer,
  type ClassPupil,
  classOf,
  LIMITS,
  newClassId,
  type Sender,
} from "../gradebook/gradebook.ts";
import { answersWithin, type Question, questionsFor } from "../gradebook/owners.ts";
import { type Picker, pickerButton, pickerFields } from "./pupil-picker.ts";
import { change, classes, momentOf, nameTag, remembered, words } from "./view.ts";

const [MOST_SHOWN, MOST_CANDIDATES] = [5, 4];

const questionsIn = remembered(questionsFor);

export function questionsView(): unknown {
  const { questions, elsewhere } = questionsIn(classes.book, page.schoolClass?.id ?? "");
  const toClass = (id: string) => button({ label: classes.get(id)?.name ?? "", press: () => page.chooseClass(id) });
  if (questions.length === 0) {
    if (elsewhere.length === 0) return nothing;
    return html`<p class="callout bar on-screen">${words.questionsElsewhere} ${elsewhere.slice(0, 3).map(toClass)}</p>`;
  }
  const more = questions.length - MOST_SHOWN;
  return html`<section class="card questions on-screen">
    <h2>${words.questions(questions.length)}</h2>
    <p class="aside">${words.questionsHelp}</p>
    ${actions(...shortcuts(questions))}
    <ul class="bare register">${repeat(questions.slice(0, MOST_SHOWN), ({ sender }) => sender.id, item)}</ul>
    ${more > 0 ? html`<p>${words.andMore(more)}</p>` : nothing}
  </section>`;
}

/** Adds senders as new pupils of the open class. A teacher who has none yet gets one. */
function addAsNew(senders: Sender[]): void {
  const { id, name } = page.schoolClass ?? { id: newClassId(), name: words.myClass };
  void change(words.added(senders.length, name), (book) => {
    const schoolClass = addClass(book, id, name);
    for (const sender of senders.slice(0, LIMITS.pupils - schoolClass.pupils.length))
      answer(book, sender.id, addPupil(schoolClass, sender.name).id);
  });
}

const isStranger = ({ candidates, isOfUnknownClass }: Question): boolean =>
  candidates.length === 0 && !isOfUnknownClass;

/** One press for a whole chat. */
function shortcuts(questions: Question[]): (Button | false)[] {
  const { id = "", name = words.myClass } = page.schoolClass ?? {};
  const pairs = answersWithin(questions, id);
  const strangers = questions.filter(isStranger).map(({ sender }) => sender);
  const answerAll = () =>
    change(words.answered(pairs.length), (book) => {
      for (const [sender, pupil] of pairs) answer(book, sender.id, pupil.id);
    });
  return [
    pairs.length > 1 && { label: words.allFrom(name, pairs.length), press: answerAll },
    strangers.length > 1 && { label: words.addAll(strangers.length, name), press: () => addAsNew(strangers) },
  ];
}

function item(question: Question): TemplateResult {
  const { sender, candidates, isOfUnknownClass } = question;
  const is = ({ id, name }: ClassPupil): Button => ({
    label: classes.all().length > 1 ? `${name} · ${classOf(classes.book, id)?.name}` : name,
    press: () => change(words.countsFor(name), (book) => answer(book, sender.id, id)),
  });
  const picker: Picker = {
    key: sender.id,
    label: candidates.length > 0 ? words.someoneElse : words.choose,
    newName: sender.name,
    done: words.countsFor,
    pick: (book, pupilId) => answer(book, sender.id, pupilId),
  };
  const adopt = async (): Promise<void> => {
    await change(words.made(words.myClass), (book) => addClass(book, sender.classId, words.myClass, 0));
    if (classes.get(sender.classId)) page.chooseClass(sender.classId);
  };
  const remove = () => change(words.deleted(sender.name), deletingUnowned(sender.id));
  return html`<li><div role="group" aria-label=${words.whoIs(sender.name)}>
    <div class="row">
      ${nameTag(sender)}<small>${momentOf(sender.time)}</small>
      ${button({ label: words.notMine, icon: ICONS.bin, look: "icon", press: remove })}
    </div>
    ${isOfUnknownClass ? html`<p class="aside">${words.unknownClass}</p>` : nothing}
    ${actions(
      ...candidates.slice(0, MOST_CANDIDATES).map(is),
      isOfUnknownClass && { label: words.adoptClass, press: adopt },
      isStranger(question) && { label: words.addOne, press: () => addAsNew([sender]) },
      classes.all().length > 0 && pickerButton(picker),
    )}
    ${pickerFields(picker)}
  </div></li>`;
}
