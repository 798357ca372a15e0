// Saving and opening the backup of the whole device, the teacher's classes included.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { keeping } from "../../generated/words.ts";
import { type Backup, backupName, backupOf, contentsOf, DEVICE_FILE, restore } from "../../storage/backup.ts";
import { fileText, readFile } from "../../storage/file.ts";
import { riskHere } from "../../storage/risk.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { BACKUP as CLASSES_FILE } from "../class/backup.ts";
import { addingBackup } from "../class/changes.ts";
import type { Page } from "./page.ts";
import { actions, card, notice } from "./parts.ts";

type Words = typeof keeping.en;

/** What came of the last press. */
let news: { say(words: Words): string; tone: "good" | "bad" } | undefined;

export async function saveBackup(page: Page): Promise<void> {
  const { classStore, store } = page;
  const classes = classStore.isEmpty ? undefined : await classStore.backup().catch(() => null);
  if (classes === null) news = { say: (words) => words.teachers.notRead, tone: "bad" };
  else {
    const backup = { ...backupOf(store), classes: classes && fileText(CLASSES_FILE, classes) };
    saveFile(backupName(), fileText(DEVICE_FILE, backup), "application/json");
    if (classes) await classStore.noteBackup();
    news = { say: (words) => words.saved({ ...contentsOf(backup), classes: classes?.classes.length }), tone: "good" };
  }
  page.update();
}

/** The classes go last, in one transaction, and the rest is taken back if that fails. */
async function openBackup(page: Page, file: Blob): Promise<typeof news> {
  const refused = (cause: keyof Words["refusals"]): typeof news => ({
    say: (words) => words.refusals[cause],
    tone: "bad",
  });
  const read = await readFile(DEVICE_FILE, file);
  // Release 0.2.0 backed up the classes alone.
  const isOfClasses = read === "otherKind";
  const backup: Backup | keyof Words["refusals"] = isOfClasses ? { time: 0, texts: {} } : read;
  if (typeof backup === "string") return refused(backup);
  const classesFile = isOfClasses ? file : backup.classes && new Blob([backup.classes]);
  const classes = classesFile ? await readFile(CLASSES_FILE, classesFile) : undefined;
  if (typeof classes === "string") return refused(classes === "otherKind" && !isOfClasses ? "damaged" : classes);

  const takeBack = restore(page.store, backup);
  if (typeof takeBack === "string") return refused(takeBack);
  const outcome = classes ? await page.classStore.change(addingBackup(classes)) : "same";
  if (outcome === "full" || outcome === "not-kept") {
    takeBack();
    return refused("full");
  }
  const undo = () => {
    news = undefined;
    takeBack();
    return outcome === "changed" && page.classStore.undo();
  };
  page.offerUndo(keeping[page.language].teachers.opened, undo, () => outcome === "same" || page.classStore.canUndo);
  return { say: (words) => words.restored({ ...contentsOf(backup), classes: classes?.classes.length }), tone: "good" };
}

/** Says how to keep the teacher's work, where this browser will not. */
export function riskNotice({ language }: Page): unknown {
  const risk = riskHere();
  return risk ? html`<p class="callout on-screen">${keeping[language].teachers[risk]}</p>` : nothing;
}

/** `standing` says how the last backup stands. */
export function backupCard(page: Page, standing?: string): TemplateResult {
  const words = keeping[page.language];
  const pick = async (file: File): Promise<void> => {
    news = await openBackup(page, file);
    page.update();
  };
  return card(
    words.backup,
    html`<p class="aside">${words.teachers.help}</p>
      ${standing ? html`<p>${standing}</p>` : nothing}
      ${actions({ label: words.save, icon: ICONS.download, press: () => saveBackup(page) }, filePicker(words.open, pick))}
      ${notice(news?.say(words), news?.tone)}${riskNotice(page)}`,
  );
}
