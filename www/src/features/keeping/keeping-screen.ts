// "Keep your work": the device's backup, and the way out where the browser will not keep anything.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { keeping } from "../../generated/words.ts";
import { deleteSetAside, keysSetAside } from "../../storage/aside.ts";
import { backupName, backupOf, contentsOf, DEVICE_FILE, restore } from "../../storage/backup.ts";
import { fileText, readFile } from "../../storage/file.ts";
import { LAST_CLASS } from "../../storage/formats/pages.ts";
import { riskHere } from "../../storage/risk.ts";
import { button, buttonRow, sheet } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { isOwnPage } from "../address.ts";
import { QuestionScreen } from "../question-screen.ts";
import { type Screen, WithHost } from "../screen.ts";
import { ownTabButton } from "./own-tab.ts";

type Words = typeof keeping.en;

/** As Apple draws its Share button. */
const SHARE_ICON = "M12 15V3M8 6.5L12 3l4 3.5M8.5 10H5.5v10.5h13V10h-3";

const card = (title: string, content: unknown): TemplateResult =>
  html`<section class="keeping-card"><h3>${title}</h3>${content}</section>`;

export class KeepingScreen extends WithHost<"match" | "pupil" | "notes" | "voice"> implements Screen {
  /** What came of the last press. */
  #news: { say(words: Words): string; isBad?: boolean; hasClasses?: boolean } | undefined;

  get #words(): Words {
    return keeping[this.host.language];
  }

  title(): string {
    return this.#words.title;
  }

  back(): void {
    this.host.open("more");
  }

  render(): TemplateResult {
    return sheet(this.title(), html`${this.#wayOut()}${this.#backup()}${this.#setAside()}`);
  }

  #wayOut(): unknown {
    const [words, risk] = [this.#words, riskHere()];
    if (!risk) return nothing;
    const ownTab = risk === "frame" && ownTabButton(this.host);
    const icons = [ICONS.download, SHARE_ICON, ICONS.folder];
    const steps = words.install.map((step, index) => html`<li>${icon(icons[index] ?? "")}<span>${step}</span></li>`);
    const way = ownTab
      ? buttonRow([{ ...ownTab, look: "primary" }])
      : risk === "safari" && isOwnPage()
        ? html`<ol>${steps}</ol>`
        : html`<p>${words.saveOften}</p>`;
    return card(words.atRisk, html`<p>${words.risks[risk]}</p>${way}`);
  }

  /** A teacher's classes are not for the pupils' menu, and a file without them would not be whole. */
  #backup(): TemplateResult {
    const [words, news] = [this.#words, this.#news];
    const hasClasses = this.host.pupil.store.size(LAST_CLASS) > 0;
    const toTeachers = isOwnPage()
      ? html`<a class="button" href="class.html?lang=${this.host.language}&view=keeping" target="_top">${words.teachersPage}</a>`
      : nothing;
    const save = button({ label: words.save, icon: ICONS.download, press: () => this.#save() });
    return card(
      words.backup,
      html`<p>${hasClasses ? words.hasClasses : words.backupHelp}</p>
        <div class="buttons">${hasClasses && isOwnPage() ? toTeachers : save}${filePicker(words.open, (file) => this.#open(file))}</div>
        <p class="keeping-news" ?data-bad=${news?.isBad} role="status">${news?.say(words) ?? nothing}</p>
        ${news?.hasClasses && !hasClasses ? html`<div class="buttons">${toTeachers}</div>` : nothing}`,
    );
  }

  #setAside(): unknown {
    const host = this.host;
    const keys = keysSetAside(host.pupil.store);
    if (keys.length === 0) return nothing;
    const no = () => host.go(this);
    const yes = (): void => {
      deleteSetAside(host.pupil.store, keys);
      no();
    };
    const ask = () =>
      host.go(new QuestionScreen(host, (language) => keeping[language].deleteAside, { yes, no }, ICONS.bin));
    const { aside, asideHelp, deleteAside } = this.#words;
    return card(
      aside,
      html`<p>${asideHelp(keys.length)}</p>${buttonRow([{ label: deleteAside.yes, icon: ICONS.bin, press: ask }])}`,
    );
  }

  #save(): void {
    const backup = backupOf(this.host.pupil.store);
    saveFile(backupName(), fileText(DEVICE_FILE, backup), "application/json");
    this.#news = { say: (words) => words.saved(contentsOf(backup)) };
    this.host.update();
  }

  async #open(file: File): Promise<void> {
    const backup = await readFile(DEVICE_FILE, file);
    const outcome =
      typeof backup === "string" ? backup : backup.classes ? "hasClasses" : restore(this.host.pupil.store, backup);
    if (typeof outcome === "string")
      this.#news = { say: (words) => words.refusals[outcome], isBad: true, hasClasses: outcome === "hasClasses" };
    else if (typeof backup !== "string") this.#news = { say: (words) => words.restored(contentsOf(backup)) };
    this.host.update();
  }
}
