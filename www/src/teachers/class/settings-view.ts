// Naming and deleting the open class, and the backup of them all.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { backupButton, backupCard, riskNotice } from "../common/backup-card.ts";
import { ICONS } from "../common/icons.ts";
import { actions, card } from "../common/parts.ts";
import { deletingClass } from "../gradebook/changes.ts";
import { change, classes, dayOf, nameField, type OpenClass, words } from "./view.ts";

export function settingsView({ schoolClass }: OpenClass): TemplateResult {
  const { id, name } = schoolClass;
  const remove = () => confirm(words.confirmDelete(name)) && change(words.deleted(name), deletingClass(id));
  const deleting = actions({ label: words.deleteClass, icon: ICONS.bin, press: remove });
  return html`<div class="columns">
    ${card(words.thisClass, [nameField(words.className, schoolClass), deleting])}${backupCard(backupStanding())}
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
  return html`<p class="callout bar on-screen">${backupStanding()} ${backupButton()}</p>${riskNotice()}`;
}
