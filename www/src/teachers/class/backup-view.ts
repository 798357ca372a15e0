// Saving and opening a backup, and saying when one is due.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { type FileRefusal, fileName, filePicker, fileText, readFile } from "../common/files.ts";
import { actions, card, notice } from "../common/parts.ts";
import { BACKUP } from "./backup.ts";
import { addingBackup } from "./changes.ts";
import { LIMITS } from "./gradebook.ts";
import { dayOf, type View } from "./view.ts";

/** What came of the last file. */
let outcome: FileRefusal | "changed" | "same" | "full" | "not-kept" | undefined;

async function save({ classes, words }: View): Promise<void> {
  // Swedish dates begin with the year, so the files sort by day.
  const title = `${words.classes} ${new Date().toLocaleDateString("sv")}`;
  saveFile(fileName(title, "json"), fileText(BACKUP, await classes.backup()), "application/json");
  await classes.noteBackup();
}

function standing({ classes, words, language }: View): string {
  const { lastBackupTime, hasWorkSinceBackup } = classes;
  if (lastBackupTime === undefined) return words.neverBackedUp;
  return words[hasWorkSinceBackup ? "workSince" : "backedUp"](dayOf(lastBackupTime, language));
}

export function backupReminder(view: View): unknown {
  if (!view.classes.hasWorkSinceBackup) return nothing;
  const saving = button({ label: view.words.saveBackup, icon: ICONS.download, press: () => save(view) });
  return html`<p class="callout inline on-screen">${standing(view)} ${saving}</p>`;
}

export function backupCard(view: View): TemplateResult {
  const { classes, words, page, change } = view;
  const pick = async (file: File): Promise<void> => {
    const read = await readFile(BACKUP, file);
    outcome = typeof read === "string" ? read : await change(words.backupNews.changed, addingBackup(read));
    page.update();
  };
  const news = {
    ...words.backupNews,
    tooLarge: words.tooLarge(BACKUP.largest / 1e6),
    full: words.full(LIMITS),
    "not-kept": words.notKept,
  };
  const hasAny = classes.all().length > 0;
  return card(
    words.backup,
    html`<p class="aside">${words.backupHelp}</p>
      ${hasAny ? html`<p>${standing(view)}</p>` : nothing}
      ${actions(hasAny && { label: words.saveBackup, icon: ICONS.download, press: () => save(view) }, filePicker(words.openBackup, pick))}
      ${notice(outcome && news[outcome], outcome === "changed" || outcome === "same" ? "good" : "bad")}`,
  );
}
