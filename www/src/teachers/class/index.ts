// The class page: hand-ins come in at the top, and under them are the open class's views.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { classPage, shell, teacherPages } from "../../generated/words.ts";
import type { SettingTexts } from "../../settings/table.ts";
import { PUPILS } from "../../storage/formats/pupils.ts";
import { Store, type Trouble } from "../../storage/store.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { Preview } from "../activity/preview.ts";
import { dropdown } from "../common/fields.ts";
import { Page } from "../common/page.ts";
import { Classes, LIMITS } from "./classes.ts";
import { type Desk, type Place, VIEWS } from "./desk.ts";
import { Inbox } from "./inbox.ts";
import { keepingView } from "./keeping-view.ts";
import { pupilsView } from "./pupils-view.ts";
import { resultsView } from "./results-view.ts";

const CONTENT = { results: resultsView, pupils: pupilsView, keeping: keepingView };

const page = new Page("class");
const troubles: Trouble[] = [];
const store = new Store((trouble) => troubles.push(trouble));
const classes = new Classes(store);
const inbox = new Inbox(page);
const place: Place = {
  id: page.query.id,
  view: VIEWS.find((each) => each === page.query.view) ?? "results",
  task: page.state.task,
};
let projected: Preview | undefined;

function go(changes: Partial<Place>): void {
  Object.assign(place, changes);
  if (changes.id) classes.open(changes.id);
  const { id, view, task } = place;
  page.remember({ ...(id && { id }), view }, task ? { task } : {});
  page.update();
}

/** The real game, which keeps nothing, so that the class can try its answers. */
function project(settings?: SettingTexts): void {
  projected = settings && new Preview();
  projected?.show({ ...settings, lang: page.language, menu: "small" });
  page.update();
  document.querySelector<HTMLElement>(settings ? ".projected .button" : ".hardest .button")?.focus();
}

function openDesk(): Desk {
  const { language } = page;
  const words = classPage[language];
  const open = classes.get(place.id ?? "") ?? classes.lastOpened() ?? { id: "", name: words.myClass, pupils: [] };
  const keepOpen = () => classes.get(open.id)?.id ?? classes.add(open.name);
  const redraw = () => page.update();
  return { classes, open, pupils: classes.roll(open.id), place, language, words, keepOpen, go, project, redraw };
}

function openLink(address: string): void {
  if (!/#./.test(address)) return;
  projected = undefined;
  const isTaken = inbox.openLink(address, openDesk(), store.size(PUPILS) > 0);
  // While the browser keeps nothing, the address is the only copy.
  if (isTaken && !troubles.includes("not-kept")) go({ view: "results" });
  else page.update();
  scrollTo(0, 0);
}

function classBar({ open, words }: Desk): TemplateResult {
  const all = classes.all();
  const add = (): void => {
    go({ id: classes.add(words.newClass), view: "keeping", task: undefined });
    document.querySelector<HTMLInputElement>("#class-name")?.select();
  };
  return html`<div class="class-bar on-screen">
    ${dropdown({
      legend: words.schoolClass,
      values: open.id ? all : [open],
      chosen: all.find(({ id }) => id === open.id) ?? open,
      label: ({ name }) => name,
      choose: ({ id }) => go({ id, task: undefined }),
    })}
    ${button({ label: words.newClass, icon: ICONS.plus, disabled: all.length >= LIMITS.classes, press: add })}
  </div>`;
}

function content(): TemplateResult {
  document.body.toggleAttribute("data-projecting", Boolean(projected));
  if (projected) {
    const close = button({ label: shell[page.language].close, icon: ICONS.close, press: () => project() });
    return html`<div class="projected">${close}${projected.element}</div>`;
  }
  const desk = openDesk();
  const { words } = desk;
  const tab = (view: Place["view"]) =>
    button({ label: words.views[view], pressed: view === place.view, press: () => go({ view }) });
  const warning = troubles.map((trouble) => teacherPages[page.language].troubles[trouble]).join(" ");
  return html`<p class="callout bad on-screen" role="alert">${warning || nothing}</p>
    ${inbox.receipt(desk)}
    <div class="side-by-side">${classBar(desk)}${inbox.field(desk)}</div>
    <nav class="desk-tabs on-screen" aria-label=${desk.open.name}>${VIEWS.map(tab)}</nav>
    ${CONTENT[place.view](desk)}
    <p class="aside self-reported">${words.selfReported}</p>`;
}

void page.start(() => {
  addEventListener("hashchange", ({ newURL }) => openLink(newURL));
  addEventListener("storage", () => {
    inbox.mend(classes);
    page.update();
  });
  openLink(location.href);
  return content;
});
