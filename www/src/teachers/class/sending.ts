// The class's list, or a task that is already set, on its way to the tablets.
import { html, type TemplateResult } from "lit/html.js";
import { teacherPages } from "../../generated/words.ts";
import { settingsQuery } from "../../packages/text.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { copyFrom } from "../../widgets/clipboard.ts";
import { ICONS } from "../../widgets/icons.ts";
import { qrCode } from "../../widgets/qr.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { actions, notice } from "../common/parts.ts";
import type { SchoolClass } from "./gradebook.ts";
import { withNames } from "./links.ts";
import { words } from "./view.ts";

/** The link that was last copied. It is shown, for where the browser refuses to copy. */
let copied: { link: string; isCopied: boolean } | undefined;

/** The QR code has the names. A link has them only by the button that says so. */
export function sendButtons(settings: SettingTexts, title: string, schoolClass: SchoolClass): TemplateResult {
  const plain = new URL(`index.html${settingsQuery(settings)}`, location.href).href;
  const named = withNames(plain, schoolClass);
  const project = (): void => {
    const code = qrCode(named, teacherPages[page.language].qrLabel, "dense") ?? notice(words.listTooLongForQr, "bad");
    page.projector.open({ title, content: () => code, isCode: true });
  };
  const copy = async (link: string): Promise<void> => {
    copied = { link, isCopied: true };
    page.update();
    copied.isCopied = await copyFrom(document.getElementById("copied-link") as HTMLTextAreaElement);
    page.update();
  };
  const shown = copied && [plain, named].includes(copied.link) ? copied : undefined;
  return html`${actions(
    { label: words.showCode, icon: TEACHER_ICONS.qr, press: project },
    !!settings.task && { label: words.copyLink, icon: ICONS.copy, press: () => copy(plain) },
    { label: words.copyWithNames, icon: ICONS.copy, press: () => copy(named) },
  )}
    ${notice(shown && (shown.isCopied ? (shown.link === named ? words.copiedWithNames : words.copied) : words.copyByHand))}
    <textarea id="copied-link" aria-label=${words.link} readonly rows="2" translate="no" ?hidden=${!shown} .value=${shown?.link ?? ""}></textarea>`;
}
