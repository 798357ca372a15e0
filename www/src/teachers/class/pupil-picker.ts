// Choosing any pupil of any class, or a new one. One picker is open at a time, and nothing happens until its button.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { choicesIn, dropdown } from "../common/fields.ts";
import { page } from "../common/page.ts";
import { addPupil, classOf, type Gradebook, LIMITS } from "../gradebook/gradebook.ts";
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

/** Which picker is open, and what is chosen in it. A new pupil's id is empty. */
const open: { key?: string; classId?: string; pupilId?: string } = {};

export function pickerButton({ key, label }: Picker): TemplateResult {
  const press = (): void => {
    page.set(open, { key: open.key === key ? undefined : key, classId: page.schoolClass?.id, pupilId: undefined });
    document.querySelector<HTMLElement>(".pupil-picker select")?.focus();
  };
  return button({ label, pressed: open.key === key, press });
}

export function pickerFields({ key, newName, except, done, pick }: Picker): unknown {
  const schoolClass = open.key === key && classes.get(open.classId);
  if (!schoolClass) return nothing;
  const names = new Map(schoolClass.pupils.filter(({ id }) => id !== except).map(({ id, name }) => [id, name]));
  if (newName && schoolClass.pupils.length < LIMITS.pupils) names.set("", newName);
  const { pupilId } = open;
  const name = pupilId === undefined ? undefined : names.get(pupilId);
  const confirm = (): void => {
    open.key = undefined;
    void change(done(name ?? ""), (book) => {
      const home = classOf(book, schoolClass.id);
      if (home && name) pick(book, pupilId || addPupil(home, name).id);
    });
  };
  const choiceOf = choicesIn(open, (changes) => page.set(open, { pupilId: undefined, ...changes }));
  const classIds = classes.all().map(({ id }) => id);
  const label = (id?: string) => (id === "" ? words.newPupil(newName ?? "") : (id && names.get(id)) || words.choose);
  return html`<div class="pupil-picker bar field-bar on-screen">
    ${classIds.length > 1 ? dropdown(choiceOf("classId", words.schoolClass, classIds, (id) => classes.get(id)?.name ?? "")) : nothing}
    ${dropdown(choiceOf("pupilId", words.pupil, [undefined, ...names.keys()], label))}
    ${button({ label: words.confirm, look: "primary", disabled: !name, press: confirm })}
  </div>`;
}
