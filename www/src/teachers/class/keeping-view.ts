// Naming and deleting the open class, and the backup of them all.
import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { type FileRefusal, fileName, filePicker, fileText, readFile } from "../common/files.ts";
import { LONGEST_NAME, tidyName } from "../common/names.ts";
import { addBackup, BACKUP, backupOf } from "./backup.ts";
import { LIMITS } from "./classes.ts";
import type { Desk } from "./desk.ts";
import { freeName } from "./roll.ts";

/** What came of the last file. */
let outcome: FileRefusal | "full" | "opened" | undefined;

export function keepingView(desk: Desk): TemplateResult {
  const { classes, open, words } = desk;
  const rename = ({ target }: Event): void => {
    const name = tidyName((target as HTMLInputElement).value);
    const others = classes.all().filter(({ id }) => id !== open.id);
    if (name) classes.change(desk.keepOpen(), () => ({ name: freeName(name, others) }));
    desk.redraw();
  };
  const remove = (): void => {
    if (!confirm(words.confirmDelete(open.name))) return;
    classes.remove(open.id);
    desk.go({ id: undefined, view: "results" });
  };
  const save = (): void => {
    // Swedish dates begin with the year, so the files sort by day.
    const title = `${words.classes} ${new Date().toLocaleDateString("sv")}`;
    saveFile(fileName(title, "json"), fileText(BACKUP, backupOf(classes)), "application/json");
  };
  const pick = async (file: File): Promise<void> => {
    const read = await readFile(BACKUP, file);
    if (typeof read === "string") outcome = read;
    else outcome = addBackup(read, classes) ? "opened" : "full";
    desk.redraw();
  };
  const news = { ...words.backupNews, tooLarge: words.tooLarge(BACKUP.largest / 1e6), full: words.full(LIMITS) };
  return html`<div class="side-by-side">
    <section class="card">
      <h2>${words.thisClass}</h2>
      <label class="field"><span>${words.className}</span>
        <input id="class-name" type="text" autocomplete="off" maxlength=${LONGEST_NAME} .value=${live(open.name)} @change=${rename} />
      </label>
      ${button({ label: words.deleteClass, icon: ICONS.bin, disabled: !open.id, press: remove })}
    </section>
    <section class="card">
      <h2>${words.backup}</h2>
      <p class="aside">${words.backupHelp}</p>
      <div class="buttons">
        ${button({ label: words.saveBackup, icon: ICONS.download, disabled: !open.id, press: save })}
        ${filePicker(words.openBackup, pick)}
      </div>
      <p class="callout ${outcome === "opened" ? "" : "bad"}" role="status">${outcome ? news[outcome] : nothing}</p>
    </section>
  </div>`;
}
