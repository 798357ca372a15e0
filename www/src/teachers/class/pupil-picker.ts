// Choosing any pupil of any class, or a new one. One picker is open at a time, and nothing happens until its button.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { dropdown } from "../common/fields.ts";
import { page } from "../common/page.ts";
import { actions } from "../common/parts.ts";
import { addPupil, type ClassPupil, classOf, type Gradebook, LIMITS } from "./gradebook.ts";
import { change, classes, words } from "./view.ts";

export interface Picker {
  /** Tells it from the page's other pickers. */
  key: string;
  label: string;
  /** What a new pupil would be called. Without it, none is offered. */
  newName?: string;
  /** The pupil that it is about, who is not offered. */
  except?: string | undefined;
  /** What Undo says was done, given the name of the pupil picked. */
  done(name: string): string;
  /** Makes the change. A new pupil is in the gradebook by then. */
  pick(book: Gradebook, pupilId: string): void;
}

let open: { key: string; classId: string | undefined; pupilId?: string | undefined } | undefined;

export function pickerButton({ key, label }: Picker): TemplateResult {
  const press = (): void => {
    open = open?.key === key ? undefined : { key, classId: page.schoolClass?.id };
    page.update();
    document.querySelector<HTMLElement>(".pupil-picker select")?.focus();
  };
  return button({ label, pressed: open?.key === key, press });
}

export function pickerFields({ key, newName, except, done, pick }: Picker): unknown {
  const schoolClass = open?.key === key && classes.get(open.classId);
  if (!schoolClass) return nothing;
  const set = (classId: string, pupilId?: string): void => {
    open = { key, classId, pupilId };
    page.update();
  };
  const newcomer = newName && schoolClass.pupils.length < LIMITS.pupils ? [{ id: "", name: newName, time: 0 }] : [];
  const pupils = [...schoolClass.pupils.filter(({ id }) => id !== except), ...newcomer];
  const chosen = pupils.find(({ id }) => id === open?.pupilId);
  const confirm = ({ id, name }: ClassPupil): void => {
    open = undefined;
    void change(done(name), (book) => {
      const home = classOf(book, schoolClass.id);
      if (home) pick(book, id || addPupil(home, name).id);
    });
  };
  const whichClass = dropdown({
    legend: words.schoolClass,
    values: classes.all(),
    chosen: schoolClass,
    label: ({ name }) => name,
    choose: ({ id }) => set(id),
  });
  const whichPupil = dropdown({
    legend: words.pupil,
    values: [undefined, ...pupils],
    chosen,
    label: (each) => (!each ? words.choose : each.id ? each.name : words.newPupil(each.name)),
    choose: (each) => set(schoolClass.id, each?.id),
  });
  return html`<div class="pupil-picker class-bar on-screen">
    ${classes.all().length > 1 ? whichClass : nothing}${whichPupil}
    ${actions({ label: words.confirm, look: "primary", disabled: !chosen, press: () => chosen && confirm(chosen) })}
  </div>`;
}
