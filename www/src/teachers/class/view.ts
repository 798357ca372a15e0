// What every view of the class page is handed, and the parts that several of them draw.
import { html, type TemplateResult } from "lit/html.js";
import { face } from "../../features/pupils/animals.ts";
import type { Language, Words } from "../../i18n/index.ts";
import { animalOf, backdropOf } from "../../storage/formats/class-lists.ts";
import type { Animal } from "../../storage/pupil.ts";
import { framed } from "../../widgets/controls.ts";
import type { Page } from "../common/page.ts";
import type { ChangeResult, Classes } from "./classes.ts";
import type { Change } from "./database.ts";
import type { SchoolClass } from "./gradebook.ts";
import type { Filed } from "./hand-ins.ts";

export interface View {
  page: Page;
  classes: Classes;
  language: Language;
  words: Words["classPage"];
  /** Makes a change, and offers to undo it under these words. */
  change(done: string, change: Change): Promise<ChangeResult>;
}

export interface ClassView extends View {
  schoolClass: SchoolClass;
  handIns: readonly Filed[];
}

/** A pupil of a class, or a sender under the name and animal that they have on their tablet. */
export function nameTag({ id, name, animal }: { id: string; name: string; animal?: Animal }): TemplateResult {
  return html`<span class="name-tag">${framed(animal ? face(animal) : face(animalOf(id), backdropOf(id)))}<bdi translate="no">${name}</bdi></span>`;
}

export function pupilLink(pupil: { id: string; name: string }, page: Page): TemplateResult {
  const query = { view: "pupil", pupil: pupil.id };
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    page.go(query);
  };
  return html`<a class="pupil-link" href=${page.href("class", query)} @click=${open}>${nameTag(pupil)}</a>`;
}

export const dayOf = (time: number, language: Language): string =>
  new Date(time).toLocaleDateString(language, { day: "numeric", month: "short" });

export const momentOf = (time: number, language: Language): string =>
  new Date(time).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
