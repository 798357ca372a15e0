// The top of every page: the chosen class, the language, and the way to the other pages.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { names, teacherPages } from "../../generated/words.ts";
import { LANGUAGES, type Language } from "../../i18n/index.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { dropdown } from "./fields.ts";
import { TEACHER_ICONS } from "./icons.ts";

export type PageName = "class" | "teachers" | "tournament" | "paper" | "guide";
type Named = { id: string; name: string };

interface Masthead {
  name: PageName;
  language: Language;
  classes: readonly Named[];
  schoolClass: Named | undefined;
  href(page: "index"): string;
  hrefBackTo(page: PageName): string;
  chooseClass(id: string): void;
  speak(language: Language): void;
}

const TABS: Record<PageName, string> = {
  class: TEACHER_ICONS.people,
  teachers: TEACHER_ICONS.send,
  tournament: ICONS.trophy,
  paper: TEACHER_ICONS.print,
  guide: ICONS.book,
};

/** The build gives the icon an address of its release, which is the one kept for offline use. */
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

export function masthead(page: Masthead): TemplateResult {
  const words = teacherPages[page.language];
  const tab = (name: PageName) =>
    html`<a href=${page.hrefBackTo(name)} aria-current=${name === page.name ? "page" : nothing}
      >${icon(TABS[name])}${words.pages[name].tab}</a>`;
  const classes =
    page.schoolClass &&
    dropdown({
      legend: words.schoolClass,
      values: page.classes,
      chosen: page.schoolClass,
      label: ({ name }) => name,
      choose: ({ id }) => page.chooseClass(id),
    });
  return html`<header class="masthead">
    <a class="brand" ?data-short=${!!classes} translate="no" href=${page.href("index")}><img src=${ICON} alt="" width="32" height="32" /><span>Sementes</span></a>
    ${classes ? html`<div class="which-class">${classes}</div>` : nothing}
    <nav aria-label=${words.navigation}>${(Object.keys(TABS) as PageName[]).map(tab)}</nav>
    <div class="which-language">
      ${icon(TEACHER_ICONS.globe)}
      ${dropdown({
        legend: words.pageLanguage,
        values: LANGUAGES,
        chosen: page.language,
        label: (language) => names[language].language,
        choose: (language) => page.speak(language),
      })}
    </div>
  </header>`;
}
