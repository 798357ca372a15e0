// "Keep your work": the device's backup, and the way out where the browser will not keep anything.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { keeping } from "../../generated/words.ts";
import { deleteSetAside, keysSetAside } from "../../storage/aside.ts";
import { backupName, backupOf, contentsOf, DEVICE_FILE, restore } from "../../storage/backup.ts";
import { fileText, readFile } from "../../storage/file.ts";
import { LAST_CLASS } from "../../storage/formats/pages.ts";
import { riskHere } from "../../storage/risk.ts";
import { button, buttonRow } from "../../widgets/controls.ts";
import { filePicker } from "../../widgets/file-picker.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { isOwnPage } from "../address.ts";
import { card } from "../fields.ts";
import { ask } from "../question.ts";
import { type Host, type Screen, sheetScreen, using } from "../screen.ts";
import { ownTabButton } from "./own-tab.ts";

/** What came of the last press. */
type BackupNews = { say(words: typeof keeping.en): string; isBad?: boolean; hasClasses?: boolean };

/** As Apple draws its Share button. */
const SHARE_ICON = "M12 15V3M8 6.5L12 3l4 3.5M8.5 10H5.5v10.5h13V10h-3";

export const keepingScreen = using(["match", "pupil", "notes", "voice"], (host): Screen => {
  const { store } = host.pupil;
  let news: BackupNews | undefined;

  function save(): void {
    const backup = backupOf(store);
    saveFile(backupName(), fileText(DEVICE_FILE, backup), "application/json");
    news = { say: (words) => words.saved(contentsOf(backup)) };
  }

  async function open(file: File): Promise<void> {
    const backup = await readFile(DEVICE_FILE, file);
    const outcome = typeof backup === "string" ? backup : backup.classes ? "hasClasses" : restore(store, backup);
    if (typeof outcome === "string")
      news = { say: (words) => words.refusals[outcome], isBad: true, hasClasses: outcome === "hasClasses" };
    else if (typeof backup !== "string") news = { say: (words) => words.restored(contentsOf(backup)) };
    host.update();
  }

  /** A teacher's classes are not for the pupils' menu, and a file without them would not be whole. */
  function backupCard(): TemplateResult {
    const [words, hasClasses] = [keeping[host.language], store.size(LAST_CLASS) > 0];
    const toTeachers = isOwnPage()
      ? html`<a class="button" href="class.html?lang=${host.language}&view=keeping" target="_top">${words.teachersPage}</a>`
      : nothing;
    const way =
      hasClasses && isOwnPage() ? toTeachers : button({ label: words.save, icon: ICONS.download, press: save });
    const content = html`<p>${hasClasses ? words.hasClasses : words.backupHelp}</p>
      <div class="buttons">${way}${filePicker(words.open, open)}</div>
      <p class="keeping-news" ?data-bad=${news?.isBad} role="status">${news?.say(words) ?? nothing}</p>
      ${news?.hasClasses && !hasClasses ? html`<div class="buttons">${toTeachers}</div>` : nothing}`;
    return card(words.backup, content);
  }

  const content = () => html`<div class="keeping">${riskCard(host)}${backupCard()}${setAsideCard(host)}</div>`;
  return { ...sheetScreen(() => keeping[host.language].title, content), back: () => host.open("more") };
});

function riskCard(host: Host<"match" | "pupil" | "notes">): unknown {
  const [words, risk] = [keeping[host.language], riskHere()];
  if (!risk) return nothing;
  const ownTab = risk === "iframe" && ownTabButton(host);
  const icons = [ICONS.download, SHARE_ICON, ICONS.folder];
  const steps = words.install.map((step, index) => html`<li>${icon(icons[index] ?? "")}<span>${step}</span></li>`);
  const way = ownTab
    ? buttonRow([{ ...ownTab, look: "primary" }])
    : risk === "safari" && isOwnPage()
      ? html`<ol class="plain-list pictured-list">${steps}</ol>`
      : html`<p>${words.saveOften}</p>`;
  return card(words.atRisk, html`<p>${words.risks[risk]}</p>${way}`);
}

function setAsideCard(host: Host<"pupil" | "voice">): unknown {
  const { aside, asideHelp, deleteAside } = keeping[host.language];
  const keys = keysSetAside(host.pupil.store);
  if (keys.length === 0) return nothing;
  const yes = (): void => {
    deleteSetAside(host.pupil.store, keys);
    host.dismiss();
  };
  const press = () => ask(host, (language) => keeping[language].deleteAside, { yes, icon: ICONS.bin });
  const remove = buttonRow([{ label: deleteAside.yes, icon: ICONS.bin, press }]);
  return card(aside, html`<p>${asideHelp(keys.length)}</p>${remove}`);
}
