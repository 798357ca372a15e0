// The state that the five pages for teachers share: the address, the language, the classes, the projector and Undo.
// A document has one. Views read it, and whatever decides anything is handed plain values, so that it runs in Node.
import { teacherPages } from "../../generated/words.ts";
import { browserLanguage, type Language, matchLanguage, type Words } from "../../i18n/index.ts";
import { VISIT } from "../../storage/formats/pages.ts";
import { Store, type Trouble } from "../../storage/store.ts";
import { Classes } from "../gradebook/classes.ts";
import type { SchoolClass } from "../gradebook/gradebook.ts";
import { Projector } from "./projector.ts";

export type PageName = "class" | "teachers" | "tournament" | "paper" | "guide";
type Texts = Record<string, string>;

/** What was just done, and how to take it back. */
interface UndoOffer {
  done: string;
  undo(): unknown;
  /** The offer shows only while this holds. */
  isPossible?(): boolean;
}

const ADDRESS_RETRY_MILLIS = 1000;

const addressQuery = (): Texts => Object.fromEntries(new URLSearchParams(location.search));

/** How each page was last left in this tab. Losing that loses no work, so there is no trouble to tell of. */
const visits = new Store(() => {});
/** An origin may hold several copies of the site. */
const pathOf = (name: PageName): string => new URL(name, location.href).pathname;

class Page {
  readonly name = document.body.dataset.page as PageName;
  /** The parameters of the page's own address. They follow Back and Forward, so views should read them afresh. */
  query = addressQuery();
  /** The choices that a link must not be able to set. */
  state: Texts = history.state ?? visits.read(VISIT, pathOf(this.name))?.state ?? {};
  language: Language = matchLanguage(this.query.lang ?? "") ?? browserLanguage();
  /** What serves the site, if it said so. It passes from page to page, as the language and the class do. */
  readonly host = this.query.host;
  readonly troubles = new Set<Trouble>();
  readonly store = new Store((trouble) => this.troubles.add(trouble));
  readonly classes = new Classes(this.store, {
    onChange: () => this.update(),
    onTrouble: (trouble) => this.troubles.add(trouble),
  });
  readonly projector = new Projector(() => this.update());
  undoOffer: UndoOffer | undefined;
  /** Draws the page again, once it has started. */
  update = (): void => {};

  #classId = this.query.group;
  #addressRetry: ReturnType<typeof setTimeout> | undefined;

  /** Reads the classes, and follows the browser's history from then on. */
  async open(): Promise<void> {
    this.#noteVisit();
    await this.classes.open();
    if (!this.classes.get(this.#classId)) this.#classId = this.classes.lastChosen?.id;
    addEventListener("popstate", ({ state }) => this.#followHistory(state));
    addEventListener("focus", () => this.classes.refresh());
    // Back and Forward may bring the page out of a cache, with older classes and tabs that lead to older visits.
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      this.#noteVisit();
      void this.classes.refresh();
      this.update();
    });
  }

  /** The class that the teacher is working with, on every page. It is absent only if there are no classes. */
  get schoolClass(): SchoolClass | undefined {
    return this.classes.get(this.#classId) ?? this.classes.all()[0];
  }

  chooseClass(id: string): void {
    this.#classId = id;
    this.classes.choose(id);
    this.remember();
  }

  speak(language: Language): void {
    this.language = language;
    this.remember();
  }

  /** Changes what a view keeps for itself, and draws the page. */
  set<Kept extends object>(kept: Kept, changes: Partial<Kept>): void {
    Object.assign(kept, changes);
    this.update();
  }

  /** With no offer, it withdraws the last one. */
  offerUndo(offer?: UndoOffer): void {
    this.undoOffer = offer;
    this.update();
  }

  /** The address of another page of the site, in this one's language. */
  href(name: PageName | "index", parameters: Texts = {}): string {
    const query = name === "index" ? { ...parameters, lang: this.language } : this.#inherited(parameters);
    return `${name}.html?${new URLSearchParams(query)}`;
  }

  /** The address of another page, as it was last left in this tab. */
  hrefBackTo(name: PageName): string {
    return this.href(name, visits.read(VISIT, pathOf(name))?.query);
  }

  /** Shows these choices, and keeps them in the address for a reload, a bookmark or a return from another page. */
  remember(query = this.query, state = this.state): void {
    this.state = state;
    this.query = this.#inherited(query);
    this.#noteVisit();
    this.#changeAddress();
    this.update();
  }

  /** Goes to another screen of this page, which Back returns from. */
  go(query: Texts, state = this.state): void {
    const isNew = this.href(this.name, query) !== this.href(this.name, this.query);
    if (isNew && !this.projector.isOpen) history.pushState(this.state, "");
    this.remember(query, state);
    scrollTo(0, 0);
    // What was pressed may have gone with the old screen.
    if (document.activeElement === document.body) document.querySelector<HTMLElement>("main [tabindex='-1']")?.focus();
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
    this.#noteVisit();
    this.update();
  }

  #noteVisit(): void {
    visits.write(VISIT, { query: this.query, state: this.state }, pathOf(this.name));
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

export const page = new Page();

/** A section's words and those that the pages share, in whichever language the page has when one of them is read. */
export const wordsIn = <Section extends object>(section: Record<Language, Section>) =>
  new Proxy({} as Section & Words["teacherPages"], {
    get: (_, name) => Reflect.get(section[page.language], name) ?? Reflect.get(teacherPages[page.language], name),
  });
