// Says when a backup is due.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { keeping } from "../../generated/words.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { backupCard as deviceCard, riskNotice, saveBackup } from "../common/backup-card.ts";
import { dayOf, type View } from "./view.ts";

function standing({ classes, words, language }: View): string {
  const { lastBackupTime, hasWorkSinceBackup } = classes;
  if (lastBackupTime === undefined) return words.neverBackedUp;
  return words[hasWorkSinceBackup ? "workSince" : "backedUp"](dayOf(lastBackupTime, language));
}

export function backupReminder(view: View): unknown {
  const { classes, page, language } = view;
  if (!classes.hasWorkSinceBackup) return nothing;
  const saving = button({ label: keeping[language].save, icon: ICONS.download, press: () => saveBackup(page) });
  return html`<p class="callout inline on-screen">${standing(view)} ${saving}</p>${riskNotice(page)}`;
}

export const backupCard = (view: View): TemplateResult =>
  deviceCard(view.page, view.classes.isEmpty ? undefined : standing(view));
