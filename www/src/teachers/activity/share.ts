// Every way to hand an activity to pupils.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages, teachers } from "../../generated/words.ts";
import type { Words } from "../../i18n/index.ts";
import { activityTitle } from "../../packages/document.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { copyFrom } from "../../widgets/clipboard.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { qrCode } from "../../widgets/qr.ts";
import { textField } from "../common/fields.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { type Address, readAddress } from "./address.ts";
import { DOWNLOADS, download } from "./downloads.ts";
import { activityLink, iframeSnippet, scriptSnippet, shortcode } from "./snippets.ts";

type Pasted = keyof Words["teachers"]["pasted"];
type Downloaded = keyof typeof DOWNLOADS;

export interface Sharing {
  /** Absent while the teacher's choices have a fault. */
  settings: SettingTexts | undefined;
  /** Whether the WordPress plugin serves this page. */
  isInPlugin: boolean;
  address: string;
  changeAddress(address: string): void;
}

export class Share {
  readonly #page: Page;
  /** What the last button did. It is true only of the outputs as they were then. */
  #news: { output: Pasted | Downloaded; text: string; about: string } | undefined;
  #about = "";

  constructor(page: Page) {
    this.#page = page;
  }

  get #words(): Words["teachers"] {
    return teachers[this.#page.language];
  }

  render(sharing: Sharing): TemplateResult {
    const words = this.#words;
    const { settings, isInPlugin } = sharing;
    if (!settings) return html`<p class="callout bad">${words.correctFirst}</p>`;
    this.#about = JSON.stringify([settings, sharing.address, this.#page.language]);
    const address = readAddress(sharing.address);
    const { page, script } = "fault" in address ? { page: undefined, script: undefined } : address;
    return html`<div class="ways">
      ${isInPlugin ? html`<section class="card wide">${this.#pasted("shortcode", shortcode(settings))}</section>` : nothing}
      ${this.#address(address, sharing)}
      ${page ? this.#link(activityLink(page, settings), activityTitle(settings)) : nothing}
      <section class="card" id="downloads">
        <h3>${words.downloads}</h3>
        ${(Object.keys(DOWNLOADS) as Downloaded[]).map((kind) => this.#download(kind, settings))}
      </section>
      ${page ? this.#snippet("iframe", iframeSnippet(page, settings)) : nothing}
      ${page && script ? this.#snippet("script", scriptSnippet(page, script, settings)) : nothing}
    </div>`;
  }

  #address(address: Address, { address: typed, changeAddress }: Sharing): TemplateResult {
    const words = this.#words;
    const reach = "fault" in address ? undefined : address.reach;
    const toDownloads = reach === "this-computer" ? html` <a href="#downloads">${words.useDownloads}</a>` : nothing;
    return html`<div class="card wide address">
      ${textField({
        id: "address",
        label: words.address,
        help: words.addressHelp,
        value: typed,
        change: changeAddress,
        fault: "fault" in address ? words.addressFaults[address.fault] : undefined,
        verbatim: true,
      })}
      <p class="callout" aria-live="polite">${reach ? html`${words.reach[reach]}${toDownloads}` : nothing}</p>
    </div>`;
  }

  #link(link: string, title: string): TemplateResult {
    const words = this.#words;
    const code = qrCode(link, teacherPages[this.#page.language].qrLabel);
    const enlarge = () => this.#page.projector.open({ title, content: () => code, caption: link });
    const open = html`<a class="button" href=${link} target="_blank" rel="noopener">${words.open}</a>`;
    return html`<section class="card">
      ${this.#pasted("link", link, open)}
      ${
        code
          ? html`<div class="qr-row">${code}${button({ label: teacherPages[this.#page.language].project, icon: TEACHER_ICONS.screen, press: enlarge })}</div>`
          : html`<p class="callout">${words.tooLongForQr(link.length)}</p>`
      }
    </section>`;
  }

  #snippet(output: Pasted, text: string): TemplateResult {
    return html`<section class="card">${this.#pasted(output, text)}</section>`;
  }

  #pasted(output: Pasted, text: string, extra: unknown = nothing): TemplateResult {
    const words = this.#words;
    const { title, use, copy } = words.pasted[output];
    const isMain = output === "link" || output === "shortcode";
    const press = async () => {
      const isCopied = await copyFrom(document.getElementById(output) as HTMLTextAreaElement);
      this.#tell(output, isCopied ? words.copied : words.copyByHand);
    };
    return html`<h3><label for=${output}>${title}</label></h3>
      <p class="aside">${use}</p>
      <textarea id=${output} translate="no" readonly rows=${isMain ? 3 : 5} .value=${text}></textarea>
      <div class="buttons">
        ${button({ label: copy, icon: ICONS.copy, look: isMain ? "primary" : undefined, press })}${extra}${this.#status(output)}
      </div>`;
  }

  #download(kind: Downloaded, settings: SettingTexts): TemplateResult {
    const words = this.#words;
    const { label, use } = words.downloaded[kind];
    const press = async () => this.#tell(kind, words.saved(await download(kind, settings)));
    return html`<div class="download">
      <p class="aside">${use}</p>
      <div class="buttons">${button({ label, icon: ICONS.download, press })}${this.#status(kind)}</div>
    </div>`;
  }

  #status(output: Pasted | Downloaded): TemplateResult {
    const news = this.#news;
    return html`<span role="status">${news?.output === output && news.about === this.#about ? news.text : nothing}</span>`;
  }

  #tell(output: Pasted | Downloaded, text: string): void {
    this.#news = { output, text, about: this.#about };
    this.#page.update();
  }
}
