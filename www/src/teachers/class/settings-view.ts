// Naming and deleting the open class, and the backup of them all.
import { html, type TemplateResult } from "lit/html.js";
import { ICONS } from "../../widgets/icons.ts";
import { actions, card } from "../common/parts.ts";
import { backupCard } from "./backup-view.ts";
import { deletingClass } from "./changes.ts";
import { classOf, rename } from "./gradebook.ts";
import { nameField } from "./name-field.ts";
import type { ClassView } from "./view.ts";

export function settingsView(view: ClassView): TemplateResult {
  const { schoolClass, words, change } = view;
  const { id, name } = schoolClass;
  const field = nameField(words.className, name, (typed) =>
    change(words.renamed(name), (book) => rename(classOf(book, id), typed, book.classes)),
  );
  const remove = () => confirm(words.confirmDelete(name)) && change(words.deleted(name), deletingClass(id));
  return html`<div class="side-by-side">
    ${card(words.thisClass, html`${field}${actions({ label: words.deleteClass, icon: ICONS.bin, press: remove })}`)}
    ${backupCard(view)}
  </div>`;
}
