// What the pages for teachers share: a language, the navigation, and drawing again after a change.
import { html, nothing, render } from "lit/html.js";
import { names, teacherPages } from "../../generated/words.ts";
import { browserLanguage, LANGUAGES, type Language, matchLanguage } from "../../i18n/index.ts";
import { joinSite } from "../../site/join.ts";
import { dropdown } from "./fields.ts";

const PAGES = ["teachers", "guide", "paper", "class", "tournament"] as const;
type PageName = (typeof PAGES)[number];

/** The build gives the icon an address of its release, which is the one kept for offline use. */
const ICON = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;

export class Page {
  /** The parameters of the page's own address. */
  query: Record<string, string> = Object.fromEntries(new URLSearchParams(location.search));
  language: Language = matchLanguage(this.query.lang ?? "") ?? browserLanguage();

  readonly #name: PageName;
  #content: () => unknown = () => nothing;
  #state: unknown = history.state;
  #remembering: ReturnType<typeof setTimeout> | undefined;

  constructor(name: PageName) {
    this.#name = name;
    joinSite();
  }

  /** The address of another page of the site, in this one's language. */
  href(page: PageName | "index", parameters: Record<string, string> = {}): string {
    return `${page}.html?${new URLSearchParams({ ...parameters, lang: this.language })}`;
  }

  /** Keeps the page's choices in its address, for a reload or a bookmark. `state` holds those that a link must not set. */
  remember(query: Record<string, string>, state = this.#state): void {
    this.#state = state;
    this.query = { ...query, lang: this.language };
    // Safari throws if the address changes as often as a teacher types.
    clearTimeout(this.#remembering);
    this.#remembering = setTimeout(() => history.replaceState(state, "", `?${new URLSearchParams(this.query)}`), 300);
  }

  show(content: () => unknown): void {
    this.#content = content;
    this.update();
  }

  update(): void {
    const words = teacherPages[this.language];
    const { title, summary } = words.pages[this.#name];
    document.documentElement.lang = this.language;
    document.title = `${title} · Sementes`;
    render(
      html`${this.#masthead()}
        <main class=${this.#name}>
          <div class="opening"><h1>${title}</h1><p>${summary}</p></div>
          ${this.#content()}
        </main>
        <footer class="colophon">${words.modelWritten}</footer>`,
      document.body,
    );
  }

  #masthead(): unknown {
    const words = teacherPages[this.language];
    const tab = (name: PageName) =>
      html`<a href=${this.href(name)} aria-current=${name === this.#name ? "page" : nothing}>${words.pages[name].tab}</a>`;
    return html`<header class="masthead">
      <a class="brand" href=${this.href("index")}><img src=${ICON} alt="" width="32" height="32" />Sementes</a>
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
