// What the pages for teachers share: a language, the navigation, and drawing again after a change.
import { html, nothing, render } from "lit/html.js";
import { names, site, teacherPages } from "../../generated/words.ts";
import { browserLanguage, LANGUAGES, type Language, matchLanguage } from "../../i18n/index.ts";
import { joinSite } from "../../site/join.ts";
import { browserArea, type Format, Store } from "../../storage/store.ts";
import { dropdown } from "./fields.ts";
import { noteTexts } from "./translation.ts";

const PAGES = ["teachers", "guide", "paper", "class", "tournament"] as const;
type PageName = (typeof PAGES)[number];

/** The build gives the icon an address of its release, which is the one kept for offline use. */
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

const ADDRESS_RETRY_MILLIS = 1000;

type Texts = Record<string, string>;

/** How a page was last left in this tab of the browser. */
interface Visit {
  query: Texts;
  state: Texts;
}

const textsOf = (data: object): Texts => Object.fromEntries(Object.entries(data).map(([key, it]) => [key, `${it}`]));
const VISIT: Format<Visit> = {
  version: 1,
  read: (data) => ({ query: textsOf((data as Visit).query), state: textsOf((data as Visit).state) }),
};
/** Losing a visit loses no work, so there is no trouble to tell of. */
const visits = new Store(() => {}, browserArea("sessionStorage"));
/** An origin may hold several copies of the site. */
const visitKey = (page: PageName): string => `visit:${new URL(page, location.href).pathname}`;

export class Page {
  /** The parameters of the page's own address. */
  query: Texts = Object.fromEntries(new URLSearchParams(location.search));
  /** The choices that a link must not be able to set. */
  state: Texts;
  language: Language = matchLanguage(this.query.lang ?? "") ?? browserLanguage();
  /** What serves the site, if it said so. It passes from page to page, as the language does. */
  readonly host = this.query.host;

  readonly #name: PageName;
  #content: () => unknown = () => nothing;
  #restoreTexts = (): void => {};
  #addressRetry: ReturnType<typeof setTimeout> | undefined;

  constructor(name: PageName) {
    this.#name = name;
    this.state = history.state ?? visits.read(visitKey(name), VISIT)?.state ?? {};
    this.#noteVisit();
    // Back and Forward may bring the page out of a cache, with tabs that lead to older visits.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#noteVisit();
      this.update();
    });
    joinSite();
  }

  /** The address of another page of the site, in this one's language. */
  href(page: PageName | "index", parameters: Texts = {}): string {
    const query = page === "index" ? { ...parameters, lang: this.language } : this.#inherited(parameters);
    return `${page}.html?${new URLSearchParams(query)}`;
  }

  /** Keeps the page's choices in its address, for a reload or a bookmark, and for a return from another page. */
  remember(query: Texts, state = this.state): void {
    this.state = state;
    this.query = this.#inherited(query);
    this.#noteVisit();
    this.#changeAddress();
  }

  show(content: () => unknown): void {
    document.getElementById("stalled")?.remove();
    this.#content = content;
    this.update();
  }

  update(): void {
    const words = teacherPages[this.language];
    const { title, summary } = words.pages[this.#name];
    document.documentElement.lang = this.language;
    document.title = `${title} · Sementes`;
    this.#restoreTexts();
    render(
      html`${this.#masthead()}
        <main class=${this.#name}>
          <div class="opening"><h1>${title}</h1><p>${summary}</p></div>
          ${this.#content()}
        </main>
        <footer class="colophon">
          ${words.modelWritten} <a href="privacy.html#${this.language}">${site[this.language].privacy}</a>
        </footer>`,
      document.body,
    );
    this.#restoreTexts = noteTexts(document.body);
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
    return { ...query, ...(this.host && { host: this.host }), lang: this.language };
  }

  #noteVisit(): void {
    visits.write(visitKey(this.#name), VISIT, { query: this.query, state: this.state });
  }

  #masthead(): unknown {
    const words = teacherPages[this.language];
    const tab = (name: PageName) =>
      html`<a href=${this.href(name, visits.read(visitKey(name), VISIT)?.query)}
        aria-current=${name === this.#name ? "page" : nothing}>${words.pages[name].tab}</a>`;
    return html`<header class="masthead">
      <a class="brand" translate="no" href=${this.href("index")}><img src=${ICON} alt="" width="32" height="32" />Sementes</a>
      <nav aria-label=${words.navigation}>${PAGES.map(tab)}</nav>
      ${dropdown({
        legend: words.pageLanguage,
        values: LANGUAGES,
        chosen: this.language,
        label: (language) => names[language].language,
        choose: (language) => this.#speak(language),
      })}
    </header>`;
  }

  #speak(language: Language): void {
    this.language = language;
    this.remember(this.query);
    this.update();
  }
}
