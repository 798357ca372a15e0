// What a teacher pastes. Each takes the folder that the site is served from.

import { activityTitle, noScriptNotice } from "../../packages/document.ts";
import { elementMarkup, escapeMarkup, settingsQuery } from "../../packages/text.ts";
import type { SettingTexts } from "../../settings/table.ts";

/** It names the page, because not every host serves a folder's index. */
export function activityLink(folder: URL, settings: SettingTexts): string {
  return `${folder.href}index.html${settingsQuery(settings)}`;
}

/** Sized by attributes, which outlast editors and policies that remove `style`. */
export function iframeSnippet(folder: URL, settings: SettingTexts): string {
  const source = escapeMarkup(activityLink(folder, settings));
  const title = escapeMarkup(activityTitle(settings));
  return `<iframe src="${source}" title="${title}" width="100%" height="600" frameborder="0" allow="fullscreen" allowfullscreen></iframe>`;
}

/** Where an editor strips the script, a link to the game is left. */
export function scriptSnippet(folder: URL, settings: SettingTexts): string {
  const link = `<a href="${escapeMarkup(activityLink(folder, settings))}">${escapeMarkup(activityTitle(settings))}</a>`;
  const script = `<script defer src="${escapeMarkup(folder.href)}sementes.js"></script>`;
  return `${script}\n${elementMarkup(settings, link + noScriptNotice())}`;
}
