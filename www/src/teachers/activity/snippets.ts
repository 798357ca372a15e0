// What a teacher pastes. `page` and `script` are the addresses of the game's page and of `sementes.js`.
import { teachers } from "../../generated/words.ts";
import { type Language, matchLanguage } from "../../i18n/index.ts";
import { activityTitle } from "../../packages/document.ts";
import { elementMarkup, escapeMarkup, settingsQuery } from "../../packages/text.ts";
import type { SettingTexts } from "../../settings/table.ts";

export const activityLink = (page: string, settings: SettingTexts): string => page + settingsQuery(settings);

export const whatsAppLink = (link: string, title: string): string =>
  `https://wa.me/?text=${encodeURIComponent(`${title}\n${link}`)}`;

export const classroomLink = (link: string, title: string): string =>
  `https://classroom.google.com/share?${new URLSearchParams({ url: link, title })}`;

/**
 * A block theme holds a `<div>` to its column, but not a bare frame. The attributes size the frame where an editor or a
 * policy removes `style`, which only fits it to a short window. Safari keeps nothing that a frame of another
 * site stores, so a link to the game's own tab goes under it.
 */
export function iframeSnippet(page: string, settings: SettingTexts, language: Language): string {
  const source = escapeMarkup(activityLink(page, settings));
  const title = escapeMarkup(activityTitle(settings));
  const ownTab = escapeMarkup(teachers[matchLanguage(settings.lang ?? "") ?? language].ownTab);
  const link = `<a href="${source}" target="_blank" rel="noopener">${ownTab}</a>`;
  const size = 'width="100%" height="600" style="display:block;max-height:90vh"';
  return `<div><iframe src="${source}" title="${title}" ${size} frameborder="0" allow="fullscreen; web-share; clipboard-write" allowfullscreen></iframe>${link}</div>`;
}

/** Where an editor strips the script, a link to the game is left. Such editors show a `<noscript>` as text, so it has none. */
export function scriptSnippet(page: string, script: string, settings: SettingTexts): string {
  const link = `<a href="${escapeMarkup(activityLink(page, settings))}">${escapeMarkup(activityTitle(settings))}</a>`;
  return `<script defer src="${escapeMarkup(script)}"></script>\n${elementMarkup(settings, link)}`;
}

/** For the WordPress plugin, which decodes the entities. WordPress itself would end or alter a value at any of these. */
export function shortcode(settings: SettingTexts): string {
  const escaped = (value: string) => value.replace(/["[\]&<>\\]/g, (character) => `&#${character.charCodeAt(0)};`);
  const given = [...new URLSearchParams(settingsQuery(settings))];
  return `[sementes${given.map(([name, value]) => ` ${name}="${escaped(value)}"`).join("")}]`;
}
