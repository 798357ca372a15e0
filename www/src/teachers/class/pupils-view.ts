// The pupils of the open class, and the field for its list.
import { repeat } from "lit/directives/repeat.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { ListField } from "../common/list/field.ts";
import { LIMITS } from "./classes.ts";
import { changeEntries, type Desk, nameTag } from "./desk.ts";
import { pupilEditor, whoIsThis } from "./pupil-editor.ts";
import { badgesOf, type ClassPupil, withList, withoutDoubles } from "./roll.ts";

let field: ListField | undefined;
/** The pupil whose editor is open. */
let unfolded: string | number | undefined;

/** It outlasts a rename, for a pupil who has handed in. */
const keyOf = (pupil: ClassPupil): string | number =>
  pupil.senders.length > 0 ? Math.min(...badgesOf(pupil)) : pupil.name;

export function pupilsView(desk: Desk): TemplateResult {
  const { open, pupils, words } = desk;
  const item = (pupil: ClassPupil) => {
    const [seat, isOpen] = [{ id: open.id, pupil, pupils }, unfolded === keyOf(pupil)];
    const toggle = (): void => {
      unfolded = isOpen ? undefined : keyOf(pupil);
      desk.redraw();
    };
    return html`<li>
      <div class="pupil-line">
        ${nameTag(pupil)}<small>${pupil.senders.length > 0 ? nothing : words.nothingYet}</small>
        ${button({ label: words.edit(pupil.name), icon: ICONS.pencil, look: "icon", pressed: isOpen, press: toggle })}
      </div>
      ${whoIsThis(desk, seat)}${isOpen ? pupilEditor(desk, seat) : nothing}
    </li>`;
  };
  const roll = html`<section class="card">
    <h2>${words.pupilCount(withoutDoubles(pupils).length)}</h2><ul class="register">${repeat(pupils, keyOf, item)}</ul>
  </section>`;
  return html`<div class="side-by-side">${pupils.length > 0 ? roll : nothing}${listCard(desk)}</div>`;
}

function listCard(desk: Desk): TemplateResult {
  const { open, words, language } = desk;
  const tooMany = (count: number) => (count > LIMITS.pupils ? words.tooManyPupils(LIMITS.pupils) : undefined);
  field ??= new ListField({ language, update: desk.redraw });
  const { names } = field;
  const fault = tooMany(withList(open.pupils, names).filter((each) => !each.isUnlisted).length);
  const add = (): void => {
    field?.clear();
    changeEntries(desk, desk.keepOpen(), (entries) => withList(entries, names));
  };
  const disabled = names.length === 0 || !!(fault ?? field.fault);
  return html`<section class="card">
    <h2>${words.list}</h2>
    <p class="aside">${words.listHelp}</p>
    ${field.render({ label: words.names, count: words.pupilCount, fault })}
    ${button({ label: words.addNames, icon: ICONS.plus, look: "primary", disabled, press: add })}
  </section>`;
}
