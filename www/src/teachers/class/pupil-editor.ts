// Saying who a pupil is: renaming, merging, separating, moving and removing.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { dropdown } from "../common/fields.ts";
import { LONGEST_NAME, nameKey, tidyName } from "../common/names.ts";
import { changeEntries, type Desk, nameTag } from "./desk.ts";
import { badgesOf, type ClassPupil, freeName, joined, separated, without } from "./roll.ts";
import type { Sender } from "./sender.ts";

/** One pupil among those of the class `id`. */
export interface Seat {
  id: string;
  pupil: ClassPupil;
  pupils: ClassPupil[];
}

/** The name that stays is the list's, or else one that the teacher gave, or else the one with accents and capitals. */
function merge(desk: Desk, { id, pupil }: Seat, other: ClassPupil): void {
  const spelling = ({ entry, name, senders }: ClassPupil) => (entry ? name : (senders[0]?.name ?? name));
  const weight = (each: ClassPupil) =>
    each.entry
      ? 2000 - 1000 * Number(each.entry.isUnlisted ?? 0)
      : spelling(each)
          .normalize("NFD")
          .replace(/\p{Ll}/gu, "").length;
  const name = spelling(weight(pupil) > weight(other) ? pupil : other);
  changeEntries(desk, id, (entries) => joined(entries, name, pupil, other));
}

function mergeField(desk: Desk, seat: Seat): TemplateResult {
  const others = seat.pupils.filter((each) => each !== seat.pupil);
  return dropdown<ClassPupil | undefined>({
    legend: desk.words.sameAs,
    values: [undefined, ...others],
    chosen: undefined,
    label: (each) => each?.name ?? desk.words.choose,
    choose: (each) => each && merge(desk, seat, each),
  });
}

/** For a sender whose name alone does not say who they are. */
export function whoIsThis(desk: Desk, seat: Seat): unknown {
  const { id, pupil, pupils } = seat;
  if (!pupil.maybe) return nothing;
  const likely = pupils.filter(({ name }) => pupil.maybe?.includes(name)).slice(0, 4);
  const keep = () => changeEntries(desk, id, (entries) => joined(entries, pupil.name, pupil));
  return html`<div class="callout who-is-this" role="group" aria-label=${desk.words.whoIs(pupil.name)}>
    <p>${desk.words.whoIs(pupil.name)}</p>
    <div class="buttons">
      ${likely.map((each) => button({ label: desk.words.isSame(each.name), press: () => merge(desk, seat, each) }))}
    </div>
    ${mergeField(desk, seat)}
    ${button({ label: desk.words.isAnother, press: keep })}
  </div>`;
}

export function pupilEditor(desk: Desk, seat: Seat): TemplateResult {
  const { classes, words, language } = desk;
  const { id, pupil, pupils } = seat;
  const rename = ({ target }: Event): void => {
    const name = tidyName((target as HTMLInputElement).value);
    const namesake = pupils.find((each) => each !== pupil && nameKey(each.name) === nameKey(name));
    if (!name) desk.redraw();
    else if (!namesake) changeEntries(desk, id, (entries) => joined(entries, name, pupil));
    else if (!confirm(words.confirmMerge(pupil.name, namesake.name))) desk.redraw();
    else changeEntries(desk, id, (entries) => joined(entries, name, pupil, namesake));
  };
  const separate = (sender: Sender): void => {
    const name = freeName(sender.name, pupils);
    changeEntries(desk, id, (entries) => separated(entries, pupil, sender, name));
  };
  const remove = (): void => {
    if (!confirm(words.confirmRemove(pupil.name))) return;
    for (const badge of badgesOf(pupil)) classes.forget(badge);
    changeEntries(desk, id, (entries) => without(entries, pupil));
  };
  const all = classes.all();
  const move = dropdown({
    legend: words.moveTo,
    values: all,
    chosen: all.find((each) => each.id === id) ?? desk.open,
    label: ({ name }) => name,
    choose(to) {
      classes.move(badgesOf(pupil), id, to.id);
      desk.redraw();
    },
  });
  const isSeparable = pupil.senders.length > 1 || (pupil.entry && !pupil.entry.isUnlisted);
  const source = (sender: Sender) => html`<li>
    ${nameTag({ name: sender.name, senders: [sender] })}
    <small>${new Date(sender.time).toLocaleString(language, { dateStyle: "short", timeStyle: "short" })}</small>
    ${isSeparable ? button({ label: words.separate, press: () => separate(sender) }) : nothing}
  </li>`;
  return html`<div class="pupil-editor">
    <div class="fields">
      <label class="field"><span>${words.name}</span>
        <input type="text" autocomplete="off" maxlength=${LONGEST_NAME} .value=${live(pupil.name)} @change=${rename} />
      </label>
      ${pupils.length > 1 ? mergeField(desk, seat) : nothing}
      ${all.length > 1 && pupil.senders.length > 0 ? move : nothing}
    </div>
    ${pupil.senders.length > 0 ? html`<p class="aside">${words.handedInAs}</p><ul>${pupil.senders.map(source)}</ul>` : nothing}
    ${button({ label: words.remove, icon: ICONS.bin, press: remove })}
  </div>`;
}
