// Starts a page for teachers, and draws what surrounds its content: the masthead, Undo and the footer.

import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { init } from "../../engine/index.ts";
import { badSettingNote } from "../../features/records/bad-setting.ts";
import { names, shell, site, teacherPages } from "../../generated/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import type { BadSetting } from "../../settings/read.ts";
import { keepOffline } from "../../site/offline.ts";
import { rescueStylesheets } from "../../site/stylesheets.ts";
import { onChangeElsewhere } from "../../storage/area.ts";
import { button } from "../../widgets/controls.ts";
import { guardPage } from "../../widgets/presses.ts";
import { dropdown } from "./fields.ts";
import { ICONS, icon } from "./icons.ts";
import { type PageName, page, wordsIn } from "./page.ts";
import { notice } from "./parts.ts";
import { noteTexts } from "./translation.ts";

const words = wordsIn(teacherPages);

const TABS: Record<PageName, string> = {
  class: ICONS.people,
  teachers: ICONS.send,
  tournament: ICONS.trophy,
  paper: ICONS.print,
  guide: ICONS.book,
};

/** The build gives the icon an address of its release, which is the one kept for offline use. */
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

let restoreTexts = (): void => {};

/** `prepare` runs once the engine and the classes are ready, before `content` is first drawn. */
export async function start(content: () => unknown, prepare?: () => unknown): Promise<void> {
  guardPage();
  void rescueStylesheets();
  keepOffline();
  const [engine] = await Promise.allSettled([init()]);
  const hasEngine = engine.status === "fulfilled";
  await page.open();
  if (hasEngine) await prepare?.();
  page.update = () => draw(hasEngine ? content() : [opening(), notice(shell[page.language].noWebAssembly, "bad")]);
  onChangeElsewhere(page.update);
  document.getElementById("stalled")?.remove();
  page.update();
}

/** The page's name and purpose, for a screen that has no heading of its own, and what is wrong in its address. */
export function opening(bad: readonly BadSetting[] = []): TemplateResult {
  const { title, summary } = words.pages[page.name];
  return html`<div class="opening"><h1>${title}</h1><p>${summary}</p></div>
    ${bad.map((each) => notice(badSettingNote(each)(page.language).text, "bad"))}`;
}

export const printButton = (look?: "primary"): TemplateResult =>
  button({ label: words.print, icon: ICONS.print, look, press: print });

function draw(content: unknown): void {
  const { language } = page;
  document.documentElement.lang = language;
  document.title = `${words.pages[page.name].title} · Sementes`;
  const told = { ...shell[page.language].troubles, "not-kept": words.notKept };
  const troubles = [...page.troubles].map((trouble) => told[trouble]).join(" ");
  restoreTexts();
  render(
    html`${masthead()}
      <main class=${page.name}><div class="on-screen">${notice(troubles, "bad")}</div>${content}${undoBar()}</main>
      <footer class="colophon">${words.modelWritten} <a href="privacy.html#${language}">${site[language].privacy}</a></footer>
      ${page.projector.render(language)}`,
    document.body,
  );
  restoreTexts = noteTexts(document.body);
}

function masthead(): TemplateResult {
  const tab = (name: PageName) =>
    html`<a href=${page.hrefBackTo(name)} aria-current=${name === page.name ? "page" : nothing}
      >${icon(TABS[name])}${words.pages[name].tab}</a>`;
  const classes =
    page.schoolClass &&
    dropdown({
      legend: words.yourClass,
      values: page.classes.all(),
      chosen: page.schoolClass,
      label: ({ name }) => name,
      choose: ({ id }) => page.chooseClass(id),
    });
  const languages = dropdown({
    legend: words.pageLanguage,
    values: LANGUAGES,
    chosen: page.language,
    label: (language) => names[language].language,
    choose: (language) => page.speak(language),
  });
  return html`<header class="masthead">
    <a class="brand" ?data-short=${!!classes} translate="no" href=${page.href("index")}><img src=${ICON} alt="" width="32" height="32" /><span>Sementes</span></a>
    ${classes ? html`<div class="which-class">${classes}</div>` : nothing}
    <nav aria-label=${words.navigation}>${(Object.keys(TABS) as PageName[]).map(tab)}</nav>
    <div class="which-language">${icon(ICONS.globe)}${languages}</div>
  </header>`;
}

function undoBar(): TemplateResult {
  const offer = page.undoOffer?.isPossible?.() === false ? undefined : page.undoOffer;
  const takeBack = async (): Promise<void> => {
    page.undoOffer = undefined;
    await offer?.undo();
    page.update();
  };
  const buttons = [
    button({ label: words.undo, icon: ICONS.undo, press: takeBack }),
    button({ label: words.dismiss, icon: ICONS.close, look: "icon", press: () => page.offerUndo() }),
  ];
  return html`<div class="undo-bar row on-screen" ?data-shown=${!!offer}>
    <span class="grows" role="status">${offer?.done}</span>${offer && buttons}
  </div>`;
}
