// The last step: the link, to the room or by message, and folded under it all that a school's site needs.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages, teachers } from "../../generated/words.ts";
import type { Words } from "../../i18n/index.ts";
import { activityTitle } from "../../packages/document.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { copyFrom, shareOrCopy } from "../../widgets/clipboard.ts";
import type { Button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { qrCode } from "../../widgets/qr.ts";
import type { SchoolClass } from "../class/gradebook.ts";
import { withNames } from "../class/links.ts";
import { textField, tick } from "../common/fields.ts";
import { TEACHER_ICONS } from "../common/icons.ts";
import type { Page } from "../common/page.ts";
import { actions, notice } from "../common/parts.ts";
import { type Address, readAddress } from "./address.ts";
import { DOWNLOADS, download } from "./downloads.ts";
import { platforms } from "./platforms.ts";
import { activityLink, classroomLink, iframeSnippet, scriptSnippet, shortcode, whatsAppLink } from "./snippets.ts";

type Pasted = keyof Words["teachers"]["pasted"];
type Downloaded = keyof typeof DOWNLOADS;

export interface Task {
  /** With the ids of the class and the task, if it is for a class. Never with names. */
  settings: SettingTexts;
  schoolClass: SchoolClass | undefined;
}

export class Send {
  readonly #page: Page;
  readonly #isInPlugin: boolean;
  #task: Task = { settings: {}, schoolClass: undefined };
  /** The class whose names the teacher asked to put in the link. It never comes from an address or an earlier visit. */
  #namesOf: string | undefined;
  #isSiteOpen: boolean;
  /** What the last button did. It is true only of the outputs as they were then. */
  #news: { output: Pasted | Downloaded; text: string; about: string } | undefined;

  constructor(page: Page) {
    this.#page = page;
    this.#isInPlugin = page.host === "wordpress" || location.pathname.includes("/wp-content/plugins/");
    const address = readAddress(this.#address);
    this.#isSiteOpen = this.#isInPlugin || "fault" in address || address.reach === "this-computer";
  }

  get #words(): Words["teachers"] {
    return teachers[this.#page.language];
  }

  get #address(): string {
    return this.#page.state.address ?? new URL(".", location.href).href;
  }

  get #about(): string {
    return JSON.stringify([this.#task.settings, this.#address, this.#namesOf, this.#page.language]);
  }

  render(task: Task): TemplateResult {
    this.#task = task;
    const words = this.#words;
    const address = readAddress(this.#address);
    const toggle = ({ target }: Event): void => {
      this.#isSiteOpen = (target as HTMLDetailsElement).open;
    };
    const reach = "fault" in address ? undefined : address.reach;
    const warning = reach && reach !== "insecure" && `${words.reach[reach]} ${words.useDownloads}`;
    return html`<div class="ways">
      ${notice("fault" in address ? words.correctAddress : warning)}
      ${"fault" in address ? nothing : this.#link(activityLink(address.page, task.settings))}
      <details class="fold for-site" ?open=${this.#isSiteOpen} @toggle=${toggle}>
        <summary>${words.forSite}</summary>${this.#forSite(address)}
      </details>
    </div>`;
  }

  #link(plain: string): TemplateResult {
    const page = this.#page;
    const words = this.#words;
    const { settings, schoolClass } = this.#task;
    const title = activityTitle(settings);
    const listed = schoolClass?.pupils.length ? schoolClass : undefined;
    const inRoom = listed ? withNames(plain, listed) : plain;
    const hasNames = !!listed && this.#namesOf === listed.id;
    const link = hasNames ? inRoom : plain;

    const project = (): void => {
      const { qrLabel } = teacherPages[page.language];
      const named = listed && qrCode(inRoom, qrLabel, "dense");
      const code = named ?? qrCode(plain, qrLabel) ?? notice(words.tooLongForQr(plain.length));
      const caption = listed && !named ? words.tooManyNames : listed ? listed.name : plain;
      page.projector.open({ title, content: () => code, caption, isCode: true });
      this.#record();
    };
    const share = async (): Promise<void> => {
      const done = await shareOrCopy({ title, url: link }, () => copyFrom(fieldOf("link")));
      if (done !== "cancelled") this.#tell("link", done === "shared" ? "" : words[done]);
    };
    const toggleNames = (): void => {
      this.#namesOf = hasNames ? undefined : listed?.id;
      page.update();
    };
    const outside = (label: string, href: string) =>
      html`<a class="button" href=${href} target="_blank" rel="noopener noreferrer" @click=${() => this.#record()}>${label}</a>`;
    // Those two addresses hold the link in their query, where a server would read the names.
    const services = hasNames
      ? []
      : [outside("WhatsApp", whatsAppLink(plain, title)), outside(words.classroom, classroomLink(plain, title))];
    return html`<h3>${words.inRoom}</h3>
      ${actions({ label: words.project, icon: TEACHER_ICONS.qr, look: "primary", press: project })}
      <p class="aside">${listed ? words.codeHasNames(listed.name) : words.codeHelp}</p>
      <h3>${words.byMessage}</h3>
      ${actions(
        "share" in navigator && { label: words.share, icon: TEACHER_ICONS.send, look: "primary", press: share },
        ...services,
        this.#copyButton("link"),
      )}
      ${this.#status("link")}
      ${listed ? html`${tick(words.withNames, hasNames, toggleNames)}<p class="aside">${hasNames ? words.namesWarning : words.namesHelp}</p>` : nothing}
      <textarea id="link" aria-label=${words.pasted.link.title} translate="no" readonly rows="2" .value=${link}
        @copy=${() => this.#record()}></textarea>
      <p><a href=${plain} target="_blank" rel="noopener">${words.open}</a> ·
        <a href=${page.href("class")}>${words.toResults}</a></p>`;
  }

  #forSite(address: Address): TemplateResult {
    const words = this.#words;
    const { settings } = this.#task;
    const { page, script, reach } =
      "fault" in address ? { page: undefined, script: undefined, reach: undefined } : address;
    const change = (typed: string): void => {
      this.#page.remember(this.#page.query, { address: typed });
      this.#page.update();
    };
    return html`${this.#isInPlugin ? this.#snippet("shortcode", shortcode(settings)) : nothing}
      ${page && script ? this.#snippet("script", scriptSnippet(page, script, settings)) : nothing}
      ${page ? this.#snippet("iframe", iframeSnippet(page, settings, this.#page.language)) : nothing}
      <h3>${words.downloads}</h3>
      ${(Object.keys(DOWNLOADS) as Downloaded[]).map((kind) => this.#download(kind))}
      <p class="aside">${words.moodleMarks}</p>
      <ul class="aside">${words.moodleSettings.map((setting) => html`<li>${setting}</li>`)}</ul>
      ${textField({
        id: "address",
        label: words.address,
        help: words.addressHelp,
        value: this.#address,
        change,
        fault: "fault" in address ? words.addressFaults[address.fault] : undefined,
        verbatim: true,
      })}
      ${notice(reach === "insecure" && words.reach.insecure)}
      <h3>${words.platformsTitle}</h3>
      ${platforms(this.#isInPlugin, this.#page.language)}`;
  }

  #snippet(output: Exclude<Pasted, "link">, text: string): TemplateResult {
    const { title, use } = this.#words.pasted[output];
    return html`<h3><label for=${output}>${title}</label></h3>
      <p class="aside">${use}</p>
      <textarea id=${output} translate="no" readonly rows="3" .value=${text}></textarea>
      ${actions(this.#copyButton(output))}${this.#status(output)}`;
  }

  #copyButton(output: Pasted): Button {
    const words = this.#words;
    const press = async () => this.#tell(output, (await copyFrom(fieldOf(output))) ? words.copied : words.copyByHand);
    return { label: words.pasted[output].copy, icon: ICONS.copy, press };
  }

  #download(kind: Downloaded): TemplateResult {
    const words = this.#words;
    const { label, use } = words.downloaded[kind];
    const press = async () => this.#tell(kind, words.saved(await download(kind, this.#task.settings)));
    return html`<p class="aside">${use}</p>${actions({ label, icon: ICONS.download, press })}${this.#status(kind)}`;
  }

  #status(output: Pasted | Downloaded): TemplateResult {
    const news = this.#news;
    return notice(news?.output === output && news.about === this.#about && news.text, "good");
  }

  #tell(output: Pasted | Downloaded, text: string): void {
    this.#news = { output, text, about: this.#about };
    this.#record();
    this.#page.update();
  }

  /** Once it has been handed out, the class page lists the task, with who has yet to hand it in. */
  #record(): void {
    const { settings, schoolClass } = this.#task;
    if (schoolClass && settings.task)
      void this.#page.classStore.recordTask(schoolClass.id, { ...settings, task: settings.task });
  }
}

const fieldOf = (output: Pasted) => document.getElementById(output) as HTMLTextAreaElement;
