// Naming and deleting the open class, and the backup of them all.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { ICONS } from "../../widgets/icons.ts";
import { backupButton, backupCard, riskNotice } from "../common/backup-card.ts";
import { actions, card } from "../common/parts.ts";
import { deletingClass } from "./changes.ts";
import { classOf, rename } from "./gradebook.ts";
import { change, classes, dayOf, nameField, type OpenClass, words } from "./view.ts";

export function settingsView({ schoolClass: { id, name } }: OpenClass): TemplateResult {
  const field = nameField(words.className, name, (typed) => (book) => rename(classOf(book, id), typed, book.classes));
  const remove = () => confirm(words.confirmDelete(name)) && change(words.deleted(name), deletingClass(id));
  return html`<div class="side-by-side">
    ${card(words.thisClass, html`${field}${actions({ label: words.deleteClass, icon: ICONS.bin, press: remove })}`)}
    ${backupCard(backupStanding())}
  </div>`;
}

export function backupStanding(): string | undefined {
  const { isEmpty, lastBackupTime, hasWorkSinceBackup } = classes;
  if (isEmpty) return undefined;
  if (lastBackupTime === undefined) return words.neverBackedUp;
  return words[hasWorkSinceBackup ? "workSince" : "backedUp"](dayOf(lastBackupTime));
}

export function backupReminder(): unknown {
  if (!classes.hasWorkSinceBackup) return nothing;
  return html`<p class="callout inline on-screen">${backupStanding()} ${backupButton()}</p>${riskNotice()}`;
}
