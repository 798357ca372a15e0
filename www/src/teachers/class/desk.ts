// What every view of the class page is handed.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { face } from "../../features/pupils/animals.ts";
import type { Language, Words } from "../../i18n/index.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { framed } from "../../widgets/controls.ts";
import type { Classes, SchoolClass } from "./classes.ts";
import type { ClassPupil, Entry } from "./roll.ts";

export const VIEWS = ["results", "pupils", "keeping"] as const;

/** Where the teacher is. It is kept in the page's address. */
export interface Place {
  id?: string | undefined;
  view: (typeof VIEWS)[number];
  /** A task's key, or "all". Without it, the latest task. */
  task?: string | undefined;
}

export interface Desk {
  classes: Classes;
  /** Before there is any class, an empty one that is not stored. */
  open: SchoolClass;
  pupils: ClassPupil[];
  place: Place;
  language: Language;
  words: Words["classPage"];
  /** The id of the open class, which is stored from now on. */
  keepOpen(): string;
  go(place: Partial<Place>): void;
  project(settings: SettingTexts): void;
  redraw(): void;
}

export function changeEntries(desk: Desk, id: string, change: (entries: Entry[]) => Entry[]): void {
  desk.classes.change(id, ({ pupils }) => ({ pupils: change(pupils) }));
  desk.redraw();
}

export function nameTag({ name, senders: [sender] }: Pick<ClassPupil, "name" | "senders">): TemplateResult {
  return html`<span class="name-tag">${sender ? framed(face(sender.animal)) : nothing}<bdi translate="no">${name}</bdi></span>`;
}
