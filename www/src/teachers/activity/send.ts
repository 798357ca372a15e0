// The last step: the link, and folded under it all that a school's site needs.

import { html, nothing, type TemplateResult } from "lit/html.js";
import { PAGE_HOOKS, type ScriptParts } from "../../element/page-hooks.ts";
import { file, scorm } from "../../generated/page-scripts.ts";
import { teachers } from "../../generated/words.ts";
import { activityTitle, singleFile } from "../../packages/document.ts";
import { scormPackage } from "../../packages/scorm/package.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { saveFile } from "../../widgets/save-file.ts";
import { ICONS, icon } from "../common/icons.ts";
import { page, wordsIn } from "../common/page.ts";
import { actions, fold, listItems, notice } from "../common/parts.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { fileStem } from "../names.ts";
import type { Site } from "./address.ts";
import { copyButton, handedOut, linkView, newsOf } from "./link.ts";
import { addressField, pupilsSite, reachWarning } from "./pupils-site.ts";
import { activityLink, iframeSnippet, scriptSnippet, shortcode } from "./snippets.ts";

const words = wordsIn(teachers);

const DOWNLOADS = {
  file: { make: singleFile, ending: ".html", type: "text/html" },
  scorm: { make: scormPackage, ending: "-scorm.zip", type: "application/zip" },
};
/** The ways into WordPress, each with the file beside this page that it starts from. */
const WORDPRESS_FILES = { plugin: "sementes-wordpress.zip", wordpress: "sementes.html" };

const isInPlugin = page.host === "wordpress" || location.pathname.includes("/wp-content/plugins/");
let isSiteOpen: boolean | undefined;

export function sendView(settings: SettingTexts, schoolClass: SchoolClass | undefined): TemplateResult {
  const site = pupilsSite();
  const reach = site?.reach;
  isSiteOpen ??= isInPlugin || !site || reach === "this-computer";
  const toggle = ({ target }: Event): void => {
    isSiteOpen = (target as HTMLDetailsElement).open;
  };
  const warning = site && reachWarning(site);
  return html`${notice(site ? warning && `${warning} ${words.useDownloads}` : words.correctAddress)}
    ${site && byLink(site, settings, schoolClass)}
    <details class="fold for-site ways" ?open=${isSiteOpen} @toggle=${toggle}>
      <summary>${words.forSite}</summary>
      ${isInPlugin ? snippet("shortcode", shortcode(settings), settings) : nothing}
      ${site?.script && snippet("script", scriptSnippet(site.page, site.script, settings), settings)}
      ${site && snippet("iframe", iframeSnippet(site.page, settings, page.language), settings)}
      <h3>${words.downloads}</h3>
      ${download("file", settings)}${download("scorm", settings)}
      <p class="aside">${words.moodleMarks}</p>
      <ul class="aside">${listItems(words.moodleSettings)}</ul>
      ${addressField()}
      ${notice(reach === "insecure" && words.reach.insecure)}
      <h3>${words.platformsTitle}</h3>
      ${Object.entries(words.platforms).map(platform)}
    </details>`;
}

function byLink(site: Site, settings: SettingTexts, schoolClass: SchoolClass | undefined): TemplateResult {
  return html`${linkView(site, settings, activityTitle(settings), schoolClass)}
    <p><a href=${activityLink(site.page, settings)} target="_blank" rel="noopener">${words.open}</a> ·
      <a href=${page.href("class", settings.task ? { task: settings.task } : {})}>${words.toResults}</a></p>`;
}

function snippet(id: keyof typeof words.pasted, text: string, settings: SettingTexts): TemplateResult {
  const { title, use, copy } = words.pasted[id];
  return html`<h3><label for=${id}>${title}</label></h3>
    <p class="aside">${use}</p>
    <textarea id=${id} translate="no" readonly rows="3" .value=${text}></textarea>
    ${actions(copyButton(copy, { id, text, settings }))}${newsOf({ id, text, settings })}`;
}

/** `sementes.js` gives its own text, so this needs no request: it works offline, and cannot mix two releases. */
function download(id: keyof typeof DOWNLOADS, settings: SettingTexts): TemplateResult {
  const [{ make, ending, type }, { label, use }] = [DOWNLOADS[id], words.downloaded[id]];
  const name = fileStem(settings.heading?.slice(0, 40) ?? "") + ending;
  const output = { id, text: name, settings };
  const press = async (): Promise<void> => {
    const { source }: ScriptParts = Reflect.get(await customElements.whenDefined("sementes-game"), PAGE_HOOKS);
    saveFile(name, make(settings, { element: `(${source})();\n`, file, scorm }), type);
    handedOut(output, words.saved(name));
  };
  return html`<p class="aside">${use}</p>${actions({ label, icon: ICONS.download, press })}${newsOf(output)}`;
}

function platform([id, { name, steps, note }]: [string, typeof words.platforms.moodle]): unknown {
  const way = id in WORDPRESS_FILES ? (id as keyof typeof WORDPRESS_FILES) : undefined;
  if (way && isInPlugin) return nothing;
  return fold(
    name,
    html`<ol>${listItems(steps)}</ol>
      ${way && actions(html`<a class="button" href=${WORDPRESS_FILES[way]} download>${icon(ICONS.download)}${words.platformFiles[way]}</a>`)}
      <p class="aside">${note}</p>`,
  );
}
