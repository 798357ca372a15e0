// The notes above a screen.

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Notes } from "../features/screen.ts";
import { shell } from "../generated/words.ts";
import type { Language } from "../i18n/index.ts";
import type { NoRoom } from "../storage/room.ts";
import type { Trouble } from "../storage/store.ts";
import { button, type Note } from "../widgets/controls.ts";
import { ICONS } from "../widgets/icons.ts";

export class NoteList implements Notes {
  /** About bad settings. They go when the settings change. */
  aboutSettings: Note[] = [];
  /** It goes when the pupil moves or goes elsewhere. */
  flashed: Note | undefined;
  #pinned: Note[] = [];
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  pin(note: Note): void {
    if (!this.#pinned.includes(note)) this.#pinned.push(note);
    this.#onChange();
  }

  unpin(note: Note): void {
    this.#pinned = this.#pinned.filter((each) => each !== note);
    this.#onChange();
  }

  flash(note: Note): void {
    this.flashed = note;
    this.#onChange();
  }

  /** What was said to one pupil is not for the next. */
  forgetPupil(): void {
    this.#pinned = this.#pinned.filter((note) => note === TROUBLE_NOTES["not-kept"]);
  }

  render(language: Language): TemplateResult {
    const notes = [...(this.flashed ? [this.flashed] : []), ...this.aboutSettings, ...this.#pinned];
    const item = (note: Note) => {
      const { text, button: action } = note(language);
      return html`<div class="note"><p>${text}</p>${action ? button({ ...action, look: "tool" }) : nothing}</div>`;
    };
    const press = () => ([this.aboutSettings, this.#pinned, this.flashed] = [[], [], undefined]);
    const closer = button({ label: shell[language].close, icon: ICONS.close, look: "icon", press });
    return html`<div class="notes" role="status">
      ${notes.length > 0 ? html`<div class="note-list" tabindex="0">${notes.map(item)}</div>${closer}` : nothing}
    </div>`;
  }
}

export const TROUBLE_NOTES: Record<Trouble, Note> = {
  "not-kept": (language) => ({ text: shell[language].troubles["not-kept"] }),
  damaged: (language) => ({ text: shell[language].troubles.damaged }),
  newer: (language) => ({ text: shell[language].troubles.newer }),
};

export const NO_ROOM_NOTES: Record<NoRoom, Note> = {
  "old-game": (language) => ({ text: shell[language].gamesDropped }),
  comments: (language) => ({ text: shell[language].commentsNotKept }),
};
