// A teacher's words stay text wherever they are put.
import { SETTING_NAMES, type SettingName, type SettingTexts } from "../settings/table.ts";

/** Control characters, halves of surrogate pairs and non-characters: XML cannot hold them, and HTML alters some. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

export function plainText(text: string): string {
  return text.replace(UNWRITABLE, " ").trim();
}

/** For text or a quoted attribute, in HTML or XML. The result is ASCII, so it suits a page in any encoding. */
export function escapeMarkup(text: string): string {
  return plainText(text).replace(/[&<>"']|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

/** The settings as a URL's query with its `?`, or nothing if there are none. */
export function settingsQuery(settings: SettingTexts): string {
  const query = String(new URLSearchParams(givenSettings(settings)));
  return query && `?${query}`;
}

/** The markup of a `<sementes-game>` with these settings. `fallback` is markup that shows until it is defined. */
export function elementMarkup(settings: SettingTexts, fallback = ""): string {
  const attributes = givenSettings(settings).map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`);
  return `<sementes-game${attributes.join("")}>${fallback}</sementes-game>`;
}

function givenSettings(settings: SettingTexts): [SettingName, string][] {
  const all = SETTING_NAMES.map((name): [SettingName, string] => [name, plainText(settings[name] ?? "")]);
  return all.filter(([, value]) => value !== "");
}
