// Where a class list comes in: making a class, and the pupils of one that is made.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { addressedLinkView } from "../activity/link.ts";
import { textField } from "../common/fields.ts";
import { ICONS } from "../common/icons.ts";
import { ListField } from "../common/list/field.ts";
import { page } from "../common/page.ts";
import { actions, card, notice } from "../common/parts.ts";
import { addClass, addPupil, classOf, type Gradebook, LIMITS, newClassId, newNames } from "../gradebook/gradebook.ts";
import { groupBy } from "../gradebook/group-by.ts";
import { LONGEST_FULL_NAME, tidyName } from "../names.ts";
import { change, type OpenClass, pupilLink, words } from "./view.ts";

function addNames(book: Gradebook, classId: string, names: readonly string[]): void {
  const schoolClass = classOf(book, classId);
  if (schoolClass) for (const name of newNames(schoolClass, names)) addPupil(schoolClass, name);
}

const list = new ListField();
/** The id is chosen with the form, so that a second press makes no second class. */
const draft = { id: newClassId(), name: "" };

export function newClassView(): TemplateResult {
  const fault = list.names.length > LIMITS.pupils ? words.tooManyPupils(LIMITS.pupils) : undefined;
  const make = async (): Promise<void> => {
    const [id, name, names] = [draft.id, tidyName(draft.name) || words.myClass, list.names];
    const outcome = await change(words.made(name), (book) => addNames(book, addClass(book, id, name).id, names));
    if (outcome !== "changed") return;
    Object.assign(draft, { id: newClassId(), name: "" });
    list.clear();
    page.chooseClass(id);
    page.go({ view: "results" }, {});
  };
  const name = textField({
    id: "class-name",
    label: words.className,
    value: draft.name,
    longest: LONGEST_FULL_NAME,
    change: (typed) => Object.assign(draft, { name: typed }),
  });
  return card(
    page.schoolClass ? undefined : words.firstClass,
    html`${name}${list.render(words.pupilCount, fault)}
      ${actions({ label: words.makeClass, icon: ICONS.check, look: "primary", disabled: !!(fault ?? list.fault), press: make })}`,
  );
}

export function pupilsView({ schoolClass, handIns }: OpenClass): TemplateResult {
  const { id, name, pupils } = schoolClass;
  const byPupil = groupBy(handIns, ({ owner }) => owner);
  const register = pupils.map(
    (pupil) => html`<li class="row">
      <span class="grows">${pupilLink(pupil)}</span>
      <small>${pupil.hasJoined ? `${words.joined} · ` : nothing}${words.handInCount(byPupil.get(pupil.id)?.length ?? 0)}</small>
    </li>`,
  );
  const fresh = newNames(schoolClass, list.names);
  const isTooMany = pupils.length + fresh.length > LIMITS.pupils;
  const add = async (): Promise<void> => {
    const { names } = list;
    if ((await change(words.added(fresh.length, name), (book) => addNames(book, id, names))) === "changed")
      list.clear();
    page.update();
  };
  const disabled = fresh.length === 0 || isTooMany || !!list.fault;
  const known = list.names.length - fresh.length;
  const adding = html`${list.render(words.pupilCount)}
    ${notice(isTooMany ? words.tooManyPupils(LIMITS.pupils) : known > 0 && words.alreadyListed(known))}
    ${actions({ label: words.addNames, icon: ICONS.plus, look: "primary", disabled, press: add })}`;
  const sending = html`<p class="aside">${words.sendListHelp}</p>
    ${addressedLinkView({ group: id, pupil: "ask", lang: page.language }, name, schoolClass)}`;
  return html`<div class="columns">
    ${pupils.length > 0 ? card(words.pupilCount(pupils.length), html`<ul class="bare register">${register}</ul>`) : nothing}
    <div>${pupils.length > 0 ? card(words.sendList, sending) : nothing}${card(words.addPupils, adding)}</div>
  </div>`;
}
