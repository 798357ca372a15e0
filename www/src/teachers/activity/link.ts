// Handing out a link, to the room or by message. The class page does it too, for a task that is set or for its list.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { teacherPages } from "../../generated/words.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { copyFrom, shareOrCopy } from "../../widgets/clipboard.ts";
import type { Button } from "../../widgets/controls.ts";
import { qrCode } from "../../widgets/qr.ts";
import { tick } from "../common/fields.ts";
import { ICONS } from "../common/icons.ts";
import { page, wordsIn } from "../common/page.ts";
import { actions, notice } from "../common/parts.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { withClassList } from "../gradebook/links.ts";
import type { Site } from "./address.ts";
import { addressIfNeeded, pupilsSite } from "./pupils-site.ts";
import { activityLink, classroomLink, whatsAppLink } from "./snippets.ts";

const words = wordsIn(teacherPages);

/** A link, a code or a download of an activity. `settings` has the ids of any class and task, and never any names. */
export interface Output {
  id: string;
  text: string;
  settings: SettingTexts;
}

/** The class whose names the teacher asked to put in the link. It never comes from an address or an earlier visit. */
const asked: { namesOf?: string } = {};
/** What the last button did. It is true only of the output as it was then. */
const news = { about: "", text: "" };
const about = (output: Output): string => JSON.stringify([output, page.language]);

export const newsOf = (output: Output): TemplateResult => notice(news.about === about(output) && news.text, "good");

/** Once a task has been handed out, the class page lists it, with who has yet to hand it in. */
export function handedOut(output: Output, text = ""): void {
  const { group, task } = output.settings;
  if (group && task) void page.classes.recordTask(group, { ...output.settings, task });
  page.set(news, { about: about(output), text });
}

const copy = ({ id }: Output) => copyFrom(document.getElementById(id) as HTMLTextAreaElement);

export function copyButton(label: string, output: Output): Button {
  const press = async () => handedOut(output, (await copy(output)) ? words.copied : words.copyByHand);
  return { label, icon: ICONS.copy, press };
}

/** The QR code has the class's names. A task's link has them only if the teacher asks, and the list's own always does. */
export function linkView(site: Site, settings: SettingTexts, title: string, schoolClass?: SchoolClass): unknown {
  const plain = activityLink(site.page, settings);
  const listed = schoolClass?.pupils.length ? schoolClass : undefined;
  const inRoom = listed ? withClassList(plain, listed) : plain;
  const isList = !!listed && !settings.task;
  const hasNames = isList || (!!listed && asked.namesOf === listed.id);
  const link = { id: "link", text: hasNames ? inRoom : plain, settings };

  const project = (): void => {
    const named = listed && qrCode(inRoom, words.qrLabel, "dense");
    const unnamed = () => qrCode(plain, words.qrLabel) ?? notice(words.tooLongForQr(plain.length));
    const code = named ?? (isList ? notice(words.listTooLongForQr, "bad") : unnamed());
    const caption = listed && !named && !isList ? words.tooManyNames : (listed?.name ?? plain);
    page.projector.open({ title, content: () => code, caption, isCode: true });
    handedOut(link);
  };
  const share = async (): Promise<void> => {
    const done = await shareOrCopy({ title, url: link.text }, () => copy(link));
    if (done !== "cancelled") handedOut(link, done === "shared" ? "" : words[done]);
  };
  const namesTick = tick(words.withNames, hasNames, () => page.set(asked, { namesOf: hasNames ? "" : listed?.id }));
  const outside = (label: string, href: string) =>
    html`<a class="button" href=${href} target="_blank" rel="noopener noreferrer" @click=${() => handedOut(link)}>${label}</a>`;
  return html`<div class="ways filled">
    <h3>${words.inRoom}</h3>
    ${actions({ label: words.showCode, icon: ICONS.qr, look: "primary", press: project })}
    <p class="aside">${listed ? words.codeHasNames(listed.name) : words.codeHelp}</p>
    <h3>${words.byMessage}</h3>
    ${actions(
      "share" in navigator && { label: words.share, icon: ICONS.send, look: "primary", press: share },
      // These two addresses hold the link in their query, where a server would read the names.
      !hasNames && outside("WhatsApp", whatsAppLink(plain, title)),
      !hasNames && outside(words.classroom, classroomLink(plain, title)),
      copyButton(words.link.copy, link),
    )}
    ${newsOf(link)}
    ${listed && html`${isList ? nothing : namesTick}<p class="aside">${hasNames ? words.namesWarning : words.namesHelp}</p>`}
    <textarea id="link" aria-label=${words.link.title} translate="no" readonly rows="2" .value=${link.text}
      @copy=${() => handedOut(link)}></textarea>
  </div>`;
}

export function addressedLinkView(settings: SettingTexts, title: string, schoolClass: SchoolClass): TemplateResult {
  const site = pupilsSite();
  return html`${addressIfNeeded()}${site && linkView(site, settings, title, schoolClass)}`;
}
