// How to put an activity on each platform.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { teachers } from "../../generated/words.ts";
import type { Language, Words } from "../../i18n/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { fold, listItems } from "../common/parts.ts";

type Platform = keyof Words["teachers"]["platforms"];

/** The ways into WordPress, each with the file beside this page that it starts from. */
const WORDPRESS_FILES = { plugin: "sementes-wordpress.zip", wordpress: "sementes.html" };
const isWordPress = (id: Platform): id is keyof typeof WORDPRESS_FILES => id in WORDPRESS_FILES;

export function platforms(isInPlugin: boolean, language: Language): TemplateResult {
  const words = teachers[language];
  const download = (id: keyof typeof WORDPRESS_FILES) =>
    html`<p><a class="button" href=${WORDPRESS_FILES[id]} download>${icon(ICONS.download)}${words.platformFiles[id]}</a></p>`;
  const platform = (id: Platform) => {
    const { name, steps, note } = words.platforms[id];
    const file = isWordPress(id) ? download(id) : nothing;
    return fold(name, html`<ol>${listItems(steps)}</ol>${file}<p class="aside">${note}</p>`);
  };
  const offered = (Object.keys(words.platforms) as Platform[]).filter((id) => !(isInPlugin && isWordPress(id)));
  return html`<div class="platforms">${offered.map(platform)}</div>`;
}
