// Saving and opening the backup of the whole device, the teacher's classes included.

import { html, type TemplateResult } from "lit/html.js";
import { keeping } from "../../generated/words.ts";
import { type Backup, backupName, backupOf, contentsOf, DEVICE_FILE, restore } from "../../storage/backup.ts";
import { fileText, readFile } from "../../storage/file.ts";
import { riskHere } from "../../storage/risk.ts";
import { button } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { CLASSES_FILE } from "../gradebook/backup.ts";
import { addingBackup } from "../gradebook/changes.ts";
import { ICONS } from "./icons.ts";
import { page, wordsIn } from "./page.ts";
import { actions, card, notice } from "./parts.ts";

const words = wordsIn(keeping);

/** What came of the last press. It is a function, so that it follows a change of language. */
let news: { say(): string; tone: "plain" | "good" | "bad" } | undefined;

function tell(tone: "plain" | "good" | "bad", say: () => string): void {
  news = { say, tone };
  page.update();
}

const refuse = (cause: keyof typeof words.refusals): void => tell("bad", () => words.refusals[cause]);

async function saveBackup(): Promise<void> {
  const classes = page.classes.isEmpty ? undefined : await page.classes.backup().catch(() => null);
  if (classes === null) return tell("bad", () => words.teachers.notRead);
  const backup = { ...backupOf(page.store), classes: classes && fileText(CLASSES_FILE, classes) };
  saveFile(backupName(), fileText(DEVICE_FILE, backup), "application/json");
  if (classes) await page.classes.noteBackup();
  tell("good", () => words.saved({ ...contentsOf(backup), classes: classes?.classes.length }));
}

/** The classes go last, in one transaction, and the rest is taken back if that fails. */
async function openBackup(file: Blob): Promise<void> {
  const read = await readFile(DEVICE_FILE, file);
  // Release 0.2.0 backed up the classes alone.
  const isOfClasses = read === "otherKind";
  const backup: Backup | keyof typeof words.refusals = isOfClasses ? { time: 0, texts: {} } : read;
  if (typeof backup === "string") return refuse(backup);
  const classesFile = isOfClasses ? file : backup.classes && new Blob([backup.classes]);
  const classes = classesFile ? await readFile(CLASSES_FILE, classesFile) : undefined;
  if (typeof classes === "string") return refuse(classes === "otherKind" && !isOfClasses ? "damaged" : classes);

  const takeBack = restore(page.store, backup);
  if (typeof takeBack === "string") return refuse(takeBack);
  const outcome = classes ? await page.classes.change(addingBackup(classes)) : "same";
  if (outcome === "full" || outcome === "not-kept") {
    takeBack();
    return refuse("full");
  }
  const undo = () => {
    news = undefined;
    takeBack();
    return outcome === "changed" && page.classes.undo();
  };
  page.offerUndo({ done: words.teachers.opened, undo, isPossible: () => outcome === "same" || page.classes.canUndo });
  tell("good", () => words.restored({ ...contentsOf(backup), classes: classes?.classes.length }));
}

export const backupButton = (): TemplateResult =>
  button({ label: words.save, icon: ICONS.download, press: saveBackup });

/** Says how to keep the teacher's work, where this browser will not. */
export function riskNotice(): unknown {
  const risk = riskHere();
  return risk && html`<p class="callout on-screen">${words.teachers[risk]}</p>`;
}

/** `standing` says how the last backup stands. */
export function backupCard(standing?: string): TemplateResult {
  return card(
    words.backup,
    html`<p class="aside">${words.teachers.help}</p>
      ${standing && html`<p>${standing}</p>`}
      ${actions(backupButton(), filePicker(words.open, openBackup))}
      ${notice(news?.say(), news?.tone)}${riskNotice()}`,
  );
}
