import { html, nothing, type TemplateResult } from "lit/html.js";
import { describeOpenError } from "../features/records/record-errors.ts";
import { records, shell } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import type { BadSetting } from "../settings/settings.ts";
import type { Trouble } from "../storage/store.ts";
import { type Button, button } from "./controls.ts";
import { ICONS } from "./icons.ts";

/** A function of the language, so that a note follows a change of it. */
export type Note = (language: Language) => { text: string; button?: Button };

const troubleNote =
  (trouble: Trouble): Note =>
  (language) => ({ text: records[language].troubles[trouble] });

export const TROUBLE_NOTES: Record<Trouble, Note> = {
  "not-kept": troubleNote("not-kept"),
  damaged: troubleNote("damaged"),
  newer: troubleNote("newer"),
};

export function badSettingNote({ name, value, cause }: BadSetting): Note {
  const excerpt = value.length > 50 ? `${value.slice(0, 50)}…` : value;
  return (language) => ({
    text: `${shell[language].badSetting(name, excerpt)} ${cause ? describeOpenError(cause, language) : ""}`,
  });
}

export function renderNotes(notes: readonly Note[], language: Language, close: () => void): TemplateResult {
  const line = (note: Note) => {
    const { text, button: action } = note(language);
    return html`<div class="note"><p>${text}</p>${action ? button(action) : nothing}</div>`;
  };
  const closer = button({ label: shell[language].close, icon: ICONS.close, look: "icon", press: close });
  return html`<div class="notes" role="status">
    ${notes.length > 0 ? html`<div class="note-list" tabindex="0">${notes.map(line)}</div>${closer}` : nothing}
  </div>`;
}
