import { LANGUAGES, site } from "../generated/words.ts";
import type { Language, Words } from "../i18n/index.ts";
import type { SettingTexts } from "../settings/table.ts";
import { elementMarkup, escapeMarkup, plainText } from "./text.ts";

/** The texts of the scripts that the downloads are made of. The build makes each safe to put inside a page. */
export interface Scripts {
  /** `sementes.js`. */
  element: string;
  /** Runs the single file's page. */
  file: string;
  /** Runs the SCORM package's page. */
  scorm: string;
}

export function activityTitle({ heading = "" }: SettingTexts): string {
  return plainText(heading) || "Sementes";
}

/** Before any script has run, a page cannot know its reader's language. */
export function inEveryLanguage(markup: (words: Words["site"], language: Language) => string): string {
  return LANGUAGES.map((language) => `<p lang="${language}">${markup(site[language], language)}</p>`).join("");
}

export function noScriptNotice(): string {
  return `<noscript>${inEveryLanguage((words) => escapeMarkup(words.noScript))}</noscript>`;
}

/** A page that holds only the game, with these settings, and then these `<script>` elements. */
export function gameDocument(settings: SettingTexts, scriptElements: readonly string[]): string {
  const title = escapeMarkup(activityTitle(settings));
  return `<!doctype html>
<html lang="${escapeMarkup(settings.lang || "pt")}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
</head>
<body>
<main><h1>${title}</h1>${noScriptNotice()}${elementMarkup(settings)}</main>
${scriptElements.join("\n")}
</body>
</html>
`;
}

/** The whole game as one HTML file that needs no network. */
export const singleFile = (settings: SettingTexts, { file, element }: Scripts): string =>
  gameDocument(settings, [`<script>${file}</script>`, `<script>${element}</script>`]);
