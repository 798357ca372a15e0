// What the views of the class page share.

import { html, type TemplateResult } from "lit/html.js";
import { face } from "../../features/pupils/animals.ts";
import { classPage } from "../../generated/words.ts";
import { animalOf, backdropOf } from "../../storage/formats/class-lists.ts";
import type { Animal } from "../../storage/pupil.ts";
import { pictureBox } from "../../widgets/controls.ts";
import { field, nameInput } from "../common/fields.ts";
import { page, wordsIn } from "../common/page.ts";
import { notice } from "../common/parts.ts";
import type { ChangeOutcome } from "../gradebook/classes.ts";
import type { Change } from "../gradebook/database.ts";
import { LIMITS, renameById, type SchoolClass } from "../gradebook/gradebook.ts";
import type { Filed } from "../gradebook/hand-ins.ts";

export const words = wordsIn(classPage);
export const { classes } = page;

export interface OpenClass {
  schoolClass: SchoolClass;
  handIns: readonly Filed[];
}

/** Those of the revision before stay on show until the new ones have been read. */
let loaded: { classId: string; handIns: Filed[] } | undefined;
let wanted = "";

/** Nothing, until the class's hand-ins have first been read. The page is then drawn again. */
export function openClass(): OpenClass | undefined {
  const { schoolClass } = page;
  if (!schoolClass) return undefined;
  const key = `${schoolClass.id} ${classes.revision}`;
  if (key !== wanted) void load(schoolClass.id, key);
  return loaded?.classId === schoolClass.id ? { schoolClass, handIns: loaded.handIns } : undefined;
}

async function load(classId: string, key: string): Promise<void> {
  wanted = key;
  const handIns = await classes.handInsOf(classId);
  if (wanted !== key) return;
  loaded = { classId, handIns };
  page.update();
}

/** The page is drawn at every key and press, so slow `work` is done again only when what it is given has changed. */
export function remembered<Given extends unknown[], Made>(work: (...given: Given) => Made) {
  let last: { given: Given; made: Made } | undefined;
  return (...given: Given): Made => {
    if (!last?.given.every((each, index) => each === given[index])) last = { given, made: work(...given) };
    return last.made;
  };
}

const last: { outcome?: ChangeOutcome } = {};

/** Makes a change, and offers to undo it under the words `done`. */
export async function change(done: string, apply: Change, onUndo?: () => void): Promise<ChangeOutcome> {
  const outcome = await classes.change(apply);
  const undo = (): Promise<void> => {
    onUndo?.();
    return classes.undo();
  };
  if (outcome === "changed") page.undoOffer = { done, undo, isPossible: () => classes.canUndo };
  page.set(last, { outcome });
  return outcome;
}

export const fullNotice = (): TemplateResult =>
  html`<div class="on-screen">${notice(last.outcome === "full" && words.full(LIMITS), "bad")}</div>`;

export function nameField(label: string, { id, name }: { id: string; name: string }): TemplateResult {
  const rename = (typed: string) => change(words.renamed(name), (book) => renameById(book, id, typed));
  return field(label, nameInput(label, name, rename));
}

/** A pupil of a class, or a sender under the name and animal that they have on their tablet. */
export function nameTag({ id, name, animal }: { id: string; name: string; animal?: Animal }): TemplateResult {
  return html`<span class="row name-tag grows">${pictureBox(animal ? face(animal) : face(animalOf(id), backdropOf(id)))}<bdi translate="no">${name}</bdi></span>`;
}

export function pupilLink(pupil: { id: string; name: string }): TemplateResult {
  const query = { view: "pupil", pupil: pupil.id };
  const open = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    page.go(query);
  };
  return html`<a class="pupil-link" href=${page.href("class", query)} @click=${open}>${nameTag(pupil)}</a>`;
}

export const dayOf = (time: number): string =>
  new Date(time).toLocaleDateString(page.language, { day: "numeric", month: "short" });

export const momentOf = (time: number): string =>
  new Date(time).toLocaleString(page.language, { dateStyle: "medium", timeStyle: "short" });
