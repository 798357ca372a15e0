// The shell of the five pages for teachers: start-up, the address, the chosen class, the projector and Undo.
import { html, nothing, render } from "lit/html.js";
import { init } from "../../engine/index.ts";
import { shell, site, teacherPages } from "../../generated/words.ts";
import { browserLanguage, type Language, matchLanguage } from "../../i18n/index.ts";
import { keepOffline } from "../../site/offline.ts";
import { rescueStylesheets } from "../../site/stylesheets.ts";
import { onChangeElsewhere } from "../../storage/area.ts";
import { Store, type Trouble } from "../../storage/store.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { Classes } from "../class/classes.ts";
import type { SchoolClass } from "../class/gradebook.ts";
import { masthead, type PageName } from "./masthead.ts";
import { notice } from "./parts.ts";
import { Projector } from "./projector.ts";
import { guardSecondClicks } from "./second-click.ts";
import { noteTexts } from "./translation.ts";
import { lastVisit, noteVisit, type Texts } from "./visits.ts";

const ADDRESS_RETRY_MILLIS = 1000;

const addressQuery = (): Texts => Object.fromEntries(new URLSearchParams(location.search));

export class Page {
  readonly name: PageName;
  /** The parameters of the page's own address. They follow Back and Forward, so views should read them afresh. */
  query = addressQuery();
  /** The choices that a link must not be able to set. */
  state: Texts;
  language: Language = matchLanguage(this.query.lang ?? "") ?? browserLanguage();
  /** What serves the site, if it said so. It passes from page to page, as the language and the class do. */
  readonly host = this.query.host;
  /** The page itself tells of the store's troubles, and is drawn again when another tab changes it. */
  readonly store = new Store((trouble) => this.troubles.add(trouble));
  readonly troubles = new Set<Trouble>();
  readonly projector = new Projector(() => this.update());
  /** The page is drawn again when they change, in any tab. */
  readonly classStore = new Classes(this.store, {
    onChange: () => this.#hasStarted && this.update(),
    onTrouble: (trouble) => this.troubles.add(trouble),
  });
  /** A view that draws its own `<h1>` sets this each time that it is drawn. */
  hasOwnHeading = false;

  #classId = this.query.group;
  #hasStarted = false;
  #content: () => unknown = () => nothing;
  #undo: { text: string; undo(): unknown; isPossible(): boolean } | undefined;
  #restoreTexts = (): void => {};
  #addressRetry: ReturnType<typeof setTimeout> | undefined;

  constructor(name: PageName) {
    this.name = name;
    this.state = history.state ?? lastVisit(name)?.state ?? {};
    noteVisit(name, this);
    guardSecondClicks();
    void rescueStylesheets();
    keepOffline();
  }

  /** Once the engine and the classes are ready, `prepare` runs once, and gives the function that draws the page. */
  async start(prepare: () => (() => unknown) | Promise<() => unknown>): Promise<void> {
    const hasEngine = await init().then(
      () => true,
      () => false,
    );
    await this.classStore.open();
    if (!this.classStore.get(this.#classId)) this.#classId = this.classStore.lastChosen?.id;
    this.#content = hasEngine ? await prepare() : () => notice(shell[this.language].noWebAssembly, "bad");
    addEventListener("popstate", ({ state }) => this.#followHistory(state));
    onChangeElsewhere(() => this.update());
    addEventListener("focus", () => this.classStore.refresh());
    // Back and Forward may bring the page out of a cache, with older classes and tabs that lead to older visits.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      noteVisit(this.name, this);
      void this.classStore.refresh();
      this.update();
    });
    this.#hasStarted = true;
    document.getElementById("stalled")?.remove();
    this.update();
  }

  get classes(): readonly SchoolClass[] {
    return this.classStore.all();
  }

  /** The class that the teacher is working with, on every page. It is absent only if there are no classes. */
  get schoolClass(): SchoolClass | undefined {
    return this.classes.find(({ id }) => id === this.#classId) ?? this.classes[0];
  }

  chooseClass(id: string): void {
    this.#classId = id;
    this.classStore.choose(id);
    this.remember(this.query);
    this.update();
  }

  speak(language: Language): void {
    this.language = language;
    this.remember(this.query);
    this.update();
  }

  /** The address of another page of the site, in this one's language. */
  href(page: PageName | "index", parameters: Texts = {}): string {
    const query = page === "index" ? { ...parameters, lang: this.language } : this.#inherited(parameters);
    return `${page}.html?${new URLSearchParams(query)}`;
  }

  /** The address of another page, as it was last left in this tab. */
  hrefBackTo(page: PageName): string {
    return this.href(page, lastVisit(page)?.query);
  }

  /** Keeps the page's choices in its address, for a reload or a bookmark, and for a return from another page. */
  remember(query: Texts, state = this.state): void {
    this.state = state;
    this.query = this.#inherited(query);
    noteVisit(this.name, this);
    this.#changeAddress();
  }

  /** Goes to another screen of this page, which Back returns from. */
  go(query: Texts, state = this.state): void {
    const isNew = this.href(this.name, query) !== this.href(this.name, this.query);
    if (isNew && !this.projector.isOpen) history.pushState(this.state, "");
    this.remember(query, state);
    this.update();
    scrollTo(0, 0);
    // What was pressed may have gone with the old screen.
    if (document.activeElement === document.body) document.querySelector<HTMLElement>("main [tabindex='-1']")?.focus();
  }

  /** Says what was just done, beside a button that takes it back for as long as that is possible. */
  offerUndo(text?: string, undo?: () => unknown, isPossible = () => true): void {
    this.#undo = text && undo ? { text, undo, isPossible } : undefined;
    this.update();
  }

  update(): void {
    const words = teacherPages[this.language];
    const { title, summary } = words.pages[this.name];
    document.documentElement.lang = this.language;
    document.title = `${title} · Sementes`;
    this.#restoreTexts();
    this.hasOwnHeading = false;
    const content = this.#content();
    const troubles = [...this.troubles].map((trouble) => words.troubles[trouble]).join(" ");
    render(
      html`${masthead(this)}
        <main class=${this.name}>
          ${this.hasOwnHeading ? nothing : html`<div class="opening"><h1>${title}</h1><p>${summary}</p></div>`}
          <div class="on-screen">${notice(troubles, "bad")}</div>
          ${content}${this.#undoBar()}
        </main>
        <footer class="colophon">
          ${words.modelWritten} <a href="privacy.html#${this.language}">${site[this.language].privacy}</a>
        </footer>
        ${this.projector.render(this.language)}`,
      document.body,
    );
    this.#restoreTexts = noteTexts(document.body);
  }

  #undoBar(): unknown {
    const offer = this.#undo?.isPossible() ? this.#undo : undefined;
    const takeBack = async (): Promise<void> => {
      this.#undo = undefined;
      await offer?.undo();
      this.update();
    };
    const buttons = [
      button({ label: teacherPages[this.language].undo, icon: ICONS.undo, press: takeBack }),
      button({
        label: teacherPages[this.language].dismiss,
        icon: ICONS.close,
        look: "icon",
        press: () => this.offerUndo(),
      }),
    ];
    return html`<div class="undo-bar on-screen" ?data-shown=${!!offer}>
      <span role="status">${offer?.text ?? nothing}</span>${offer ? buttons : nothing}
    </div>`;
  }

  #followHistory(state: Texts | null): void {
    if (this.projector.isOpen) {
      // What was chosen while it was open stands.
      this.#changeAddress();
      this.projector.left();
      return;
    }
    this.query = this.#inherited(addressQuery());
    this.state = state ?? this.state;
    noteVisit(this.name, this);
    this.update();
  }

  #changeAddress(): void {
    clearTimeout(this.#addressRetry);
    try {
      history.replaceState(this.state, "", `?${new URLSearchParams(this.query)}`);
    } catch {
      // Safari allows only 100 changes in a short while, which a teacher who types can use up.
      this.#addressRetry = setTimeout(() => this.#changeAddress(), ADDRESS_RETRY_MILLIS);
    }
  }

  #inherited(query: Texts): Texts {
    const { host, language: lang } = this;
    return { ...query, ...(host && { host }), ...(this.#classId && { group: this.#classId }), lang };
  }
}
