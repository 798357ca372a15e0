// The last step: the link, to the room or by message, and folded under it all that a school's site needs.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages, teachers } from "../../generated/words.ts";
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
import { page, wordsIn } from "../common/page.ts";
import { actions, listItems, notice } from "../common/parts.ts";
import { type Address, readAddress } from "./address.ts";
import { DOWNLOADS, download } from "./downloads.ts";
import { platforms } from "./platforms.ts";
import { activityLink, classroomLink, iframeSnippet, scriptSnippet, shortcode, whatsAppLink } from "./snippets.ts";

const words = wordsIn(teachers);

type Pasted = keyof typeof words.pasted;
type Downloaded = keyof typeof DOWNLOADS;

const isInPlugin = page.host === "wordpress" || location.pathname.includes("/wp-content/plugins/");
const typedAddress = (): string => page.state.address ?? new URL(".", location.href).href;
const fieldOf = (output: Pasted) => document.getElementById(output) as HTMLTextAreaElement;

/** The class whose names the teacher asked to put in the link. It never comes from an address or an earlier visit. */
const asked: { namesOf?: string } = {};
let isSiteOpen: boolean | undefined;
/** What the last button did. It is true only of the outputs as they were then. */
let news: { about: string; text: string } | undefined;

/** `settings` has the ids of the class and the task, if it is for a class, and never any names. */
export function sendView(settings: SettingTexts, schoolClass: SchoolClass | undefined): TemplateResult {
  const address = readAddress(typedAddress());
  const reach = "fault" in address ? undefined : address.reach;
  isSiteOpen ??= isInPlugin || "fault" in address || reach === "this-computer";
  const toggle = ({ target }: Event): void => {
    isSiteOpen = (target as HTMLDetailsElement).open;
  };
  const warning = reach && reach !== "insecure" && `${words.reach[reach]} ${words.useDownloads}`;
  return html`<div class="ways">
    ${notice("fault" in address ? words.correctAddress : warning)}
    ${"fault" in address ? nothing : byLink(activityLink(address.page, settings), settings, schoolClass)}
    <details class="fold for-site" ?open=${isSiteOpen} @toggle=${toggle}>
      <summary>${words.forSite}</summary>${forSite(address, settings)}
    </details>
  </div>`;
}

function byLink(plain: string, settings: SettingTexts, schoolClass: SchoolClass | undefined): TemplateResult {
  const title = activityTitle(settings);
  const listed = schoolClass?.pupils.length ? schoolClass : undefined;
  const inRoom = listed ? withNames(plain, listed) : plain;
  const hasNames = !!listed && asked.namesOf === listed.id;
  const link = hasNames ? inRoom : plain;

  const project = (): void => {
    const { qrLabel } = teacherPages[page.language];
    const named = listed && qrCode(inRoom, qrLabel, "dense");
    const code = named ?? qrCode(plain, qrLabel) ?? notice(words.tooLongForQr(plain.length));
    const caption = listed && !named ? words.tooManyNames : listed ? listed.name : plain;
    page.projector.open({ title, content: () => code, caption, isCode: true });
    record(settings);
  };
  const share = async (): Promise<void> => {
    const done = await shareOrCopy({ title, url: link }, () => copyFrom(fieldOf("link")));
    if (done !== "cancelled") tell("link", settings, done === "shared" ? "" : words[done]);
  };
  const toggleNames = () => page.set(asked, { namesOf: hasNames ? undefined : listed?.id });
  const outside = (label: string, href: string) =>
    html`<a class="button" href=${href} target="_blank" rel="noopener noreferrer" @click=${() => record(settings)}>${label}</a>`;
  return html`<h3>${words.inRoom}</h3>
    ${actions({ label: words.project, icon: TEACHER_ICONS.qr, look: "primary", press: project })}
    <p class="aside">${listed ? words.codeHasNames(listed.name) : words.codeHelp}</p>
    <h3>${words.byMessage}</h3>
    ${actions(
      "share" in navigator && { label: words.share, icon: TEACHER_ICONS.send, look: "primary", press: share },
      // These two addresses hold the link in their query, where a server would read the names.
      !hasNames && outside("WhatsApp", whatsAppLink(plain, title)),
      !hasNames && outside(words.classroom, classroomLink(plain, title)),
      copyButton("link", settings),
    )}
    ${status("link", settings)}
    ${listed && html`${tick(words.withNames, hasNames, toggleNames)}<p class="aside">${hasNames ? words.namesWarning : words.namesHelp}</p>`}
    <textarea id="link" aria-label=${words.pasted.link.title} translate="no" readonly rows="2" .value=${link}
      @copy=${() => record(settings)}></textarea>
    <p><a href=${plain} target="_blank" rel="noopener">${words.open}</a> ·
      <a href=${page.href("class")}>${words.toResults}</a></p>`;
}

function forSite(address: Address, settings: SettingTexts): TemplateResult {
  const site = "fault" in address ? undefined : address;
  const snippet = (output: Exclude<Pasted, "link">, text: string) =>
    html`<h3><label for=${output}>${words.pasted[output].title}</label></h3>
      <p class="aside">${words.pasted[output].use}</p>
      <textarea id=${output} translate="no" readonly rows="3" .value=${text}></textarea>
      ${actions(copyButton(output, settings))}${status(output, settings)}`;
  const file = (kind: Downloaded) => {
    const { label, use } = words.downloaded[kind];
    const press = async () => tell(kind, settings, words.saved(await download(kind, settings)));
    return html`<p class="aside">${use}</p>${actions({ label, icon: ICONS.download, press })}${status(kind, settings)}`;
  };
  return html`${isInPlugin ? snippet("shortcode", shortcode(settings)) : nothing}
    ${site?.script && snippet("script", scriptSnippet(site.page, site.script, settings))}
    ${site && snippet("iframe", iframeSnippet(site.page, settings, page.language))}
    <h3>${words.downloads}</h3>
    ${(Object.keys(DOWNLOADS) as Downloaded[]).map(file)}
    <p class="aside">${words.moodleMarks}</p>
    <ul class="aside">${listItems(words.moodleSettings)}</ul>
    ${textField({
      id: "address",
      label: words.address,
      help: words.addressHelp,
      value: typedAddress(),
      change: (typed) => page.remember(page.query, { address: typed }),
      fault: "fault" in address ? words.addressFaults[address.fault] : undefined,
      verbatim: true,
    })}
    ${notice(site?.reach === "insecure" && words.reach.insecure)}
    <h3>${words.platformsTitle}</h3>
    ${platforms(isInPlugin, page.language)}`;
}

function copyButton(output: Pasted, settings: SettingTexts): Button {
  const press = async () => tell(output, settings, (await copyFrom(fieldOf(output))) ? words.copied : words.copyByHand);
  return { label: words.pasted[output].copy, icon: ICONS.copy, press };
}

const about = (output: Pasted | Downloaded, settings: SettingTexts): string =>
  JSON.stringify([output, settings, typedAddress(), asked, page.language]);

const status = (output: Pasted | Downloaded, settings: SettingTexts): TemplateResult =>
  notice(news?.about === about(output, settings) && news.text, "good");

function tell(output: Pasted | Downloaded, settings: SettingTexts, text: string): void {
  news = { about: about(output, settings), text };
  record(settings);
  page.update();
}

/** Once it has been handed out, the class page lists the task, with who has yet to hand it in. */
function record(settings: SettingTexts): void {
  const { group, task } = settings;
  if (group && task) void page.classes.recordTask(group, { ...settings, task });
}
