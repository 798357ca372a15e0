// Where names are pasted, with what was understood shown under it.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { dropdown } from "./fields.ts";
import { LONGEST_LIST, LONGEST_NAME, type Reading, readNames } from "./names.ts";

export interface Pasted {
  text: string;
  /** Which of the text's readings the teacher chose. */
  reading: number;
  /** Each line is a name as it stands, as in a class's list, until the teacher types. */
  isVerbatim?: boolean;
}

const excerpt = (texts: string[], most: number): string =>
  texts
    .slice(0, most)
    .map((text) => text.slice(0, LONGEST_NAME))
    .join(" · ") + (texts.length > most ? " …" : "");

export interface Understood extends Reading {
  readings: Reading[];
  /** Why these names cannot be taken. */
  fault: string | undefined;
}

/** `tooMany` gives the fault of a list with that many names, if it has one. */
export function understand(
  { text, reading, isVerbatim }: Pasted,
  tooMany: (count: number) => string | undefined,
  language: Language,
): Understood {
  const words = teacherPages[language].nameList;
  const isTooLong = text.length > LONGEST_LIST;
  const readings: [Reading, ...Reading[]] = isVerbatim
    ? [{ names: text.split("\n").filter(Boolean), repeated: [], leftOut: [] }]
    : readNames(isTooLong ? "" : text);
  const chosen = readings[reading] ?? readings[0];
  const long = chosen.names.find((name) => name.length > LONGEST_NAME);
  const fault = isTooLong
    ? words.listTooLong(LONGEST_LIST)
    : (tooMany(chosen.names.length) ?? (long && words.nameTooLong(long.slice(0, 30), LONGEST_NAME)));
  return { ...chosen, readings, fault };
}

export interface NamesField {
  label: string;
  pasted: Pasted;
  understood: Understood;
  /** Such as "3 players". */
  count(names: number): string;
  change(pasted: Pasted): void;
}

export function namesField(
  { label, pasted, understood, count, change }: NamesField,
  language: Language,
): TemplateResult {
  const words = teacherPages[language].nameList;
  const { names, repeated, leftOut, readings, fault } = understood;
  const type = (event: Event) =>
    change({ text: (event.target as HTMLTextAreaElement).value, reading: 0, isVerbatim: false });
  const otherReadings = dropdown({
    legend: words.reading,
    values: readings,
    chosen: readings[pasted.reading] as Reading,
    label: (each) => `${count(each.names.length)}: ${excerpt(each.names, 2)}`,
    choose: (each) => change({ ...pasted, reading: readings.indexOf(each) }),
  });
  return html`<div class="field">
      <label for="names">${label}</label>
      <textarea id="names" rows="5" spellcheck="false" autocomplete="off" aria-describedby="names-help"
        .value=${live(pasted.text)} @input=${type}></textarea>
      <small id="names-help">${words.namesHelp}</small>
    </div>
    ${readings.length > 1 ? otherReadings : nothing}
    <p class="callout bad" role="status">${fault ?? nothing}</p>
    <p class="understood-count" role="status">${names.length > 0 ? count(names.length) : nothing}</p>
    <ul class="understood" translate="no">${fault ? nothing : names.map((name) => html`<li>${name}</li>`)}</ul>
    ${repeated.length > 0 ? html`<p class="callout">${words.repeated(excerpt(repeated, 8))}</p>` : nothing}
    ${leftOut.length > 0 ? html`<p class="callout">${words.leftOut(excerpt(leftOut, 8))}</p>` : nothing}`;
}
