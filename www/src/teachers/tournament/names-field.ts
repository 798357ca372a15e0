// Where names are pasted, with what was understood shown under it.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Words } from "../../i18n/index.ts";
import { dropdown } from "../common/fields.ts";
import { LONGEST_LIST, LONGEST_NAME, type Reading, readNames } from "../common/names.ts";
import { LIMITS } from "./tournament.ts";

export interface Pasted {
  text: string;
  /** Which of the text's readings the teacher chose. */
  reading: number;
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

/** `room` is how many more players the tournament can take. */
export function understand({ text, reading }: Pasted, room: number, words: Words["tournament"]): Understood {
  const isTooLong = text.length > LONGEST_LIST;
  const readings = readNames(isTooLong ? "" : text);
  const chosen = readings[reading] ?? readings[0];
  const long = chosen.names.find((name) => name.length > LONGEST_NAME);
  let fault: string | undefined;
  if (isTooLong) fault = words.listTooLong(LONGEST_LIST);
  else if (chosen.names.length > room)
    fault = words.tooMany(LIMITS.players - room + chosen.names.length, LIMITS.players);
  else if (long) fault = words.nameTooLong(long.slice(0, 30), LONGEST_NAME);
  return { ...chosen, readings, fault };
}

export interface NamesField {
  label: string;
  pasted: Pasted;
  understood: Understood;
  change(pasted: Pasted): void;
}

export function namesField(
  { label, pasted, understood, change }: NamesField,
  words: Words["tournament"],
): TemplateResult {
  const { names, repeated, leftOut, readings, fault } = understood;
  const type = (event: Event) => change({ text: (event.target as HTMLTextAreaElement).value, reading: 0 });
  const otherReadings = dropdown({
    legend: words.reading,
    values: readings,
    chosen: readings[pasted.reading] as Reading,
    label: (each) => `${words.playerCount(each.names.length)}: ${excerpt(each.names, 2)}`,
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
    <p class="understood-count" role="status">${names.length > 0 ? words.playerCount(names.length) : nothing}</p>
    <ul class="understood" translate="no">${fault ? nothing : names.map((name) => html`<li>${name}</li>`)}</ul>
    ${repeated.length > 0 ? html`<p class="callout">${words.repeated(excerpt(repeated, 8))}</p>` : nothing}
    ${leftOut.length > 0 ? html`<p class="callout">${words.leftOut(excerpt(leftOut, 8))}</p>` : nothing}`;
}
