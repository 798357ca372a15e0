import { App } from "../app/app.ts";
import { loadScreens, screensArrived } from "../app/screens.ts";
import styles from "../app/styles.css";
import { wholeNumber } from "../engine/arguments.ts";
import { type Game, gameOf } from "../engine/game.ts";
import { initCore, releaseThinker } from "../engine/index.ts";
import { untilFetched } from "../engine/retry.ts";
import { loading, shell } from "../generated/words.ts";
import { browserLanguage, matchLanguage } from "../i18n/index.ts";
import type { SettingTexts } from "../settings/table.ts";
import { SETTING_NAMES } from "../settings/table.ts";
import { hasLegacyGames, legacyReader } from "../storage/legacy-games.ts";
import { isolate } from "./isolation.ts";
import { fetchTheRest, noteLateParts } from "./late-parts.ts";
import { PAGE_HOOKS, type PageHooks } from "./page-hooks.ts";
import { adoptStyles } from "./styles.ts";

/** Only a classic script knows its own address. */
const SCRIPT_ADDRESS = document.currentScript?.getAttribute("src") ?? "";
/** The site keeps a copy of the styles beside it. */
const OUR_SCRIPT = /\bsementes(\.min)?\.js/;
const STYLES_ADDRESS = OUR_SCRIPT.test(SCRIPT_ADDRESS) ? SCRIPT_ADDRESS.replace(OUR_SCRIPT, "sementes.css") : undefined;

/** With any of these, the first screen is not the game. */
const OTHER_FIRST_SCREEN = ["lesson", "puzzles", "pupil"];

const running = new Set<SementesGame>();
let hasEverything = false;

/** `isWhole` says that nothing has to be fetched, so that no screen need ever be waited for. */
export function defineElement({ isWhole = false } = {}): void {
  hasEverything = isWhole;
  // A page may load the element more than once.
  if (!customElements.get("sementes-game")) customElements.define("sementes-game", SementesGame);
}

/** `<sementes-game>`: attributes in, events out. */
export class SementesGame extends HTMLElement {
  static readonly observedAttributes = SETTING_NAMES;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #notice = Object.assign(document.createElement("div"), { className: "frame notice" });
  readonly #languageWatcher = new MutationObserver(() => this.#reportLanguage());
  #app: App | undefined;
  #changes = 0;
  #lifetime = new AbortController();

  constructor() {
    super();
    isolate(this, (event) => this.#app?.key(event));
  }

  get game(): Game | null {
    const match = this.#app?.match;
    return match ? gameOf({ line: match.game.line(), record: match.record, tags: { ...match.tags } }) : null;
  }

  /** React and Vue set a property, where there is one, in place of the attribute. */
  set game(code: string | null | undefined) {
    if (code) this.setAttribute("game", code);
    else this.removeAttribute("game");
  }

  play(house: number): boolean {
    wholeNumber("house", house, 1, 6);
    const match = this.#app?.match;
    const before = match?.state.played;
    match?.press(house);
    return match?.state.played !== before;
  }

  connectedCallback(): void {
    // Each time, because a move to another document takes the styles away.
    adoptStyles(this.#root, styles, this.#hooks.stylesAddress ?? STYLES_ADDRESS);
    void screensArrived.then((other) => adoptStyles(this.#root, other.styles));
    void this.#synchronise();
  }

  disconnectedCallback(): void {
    void this.#synchronise();
  }

  attributeChangedCallback(): void {
    void this.#synchronise();
  }

  /** It waits first, so that several changes count as one, and an element that is only moved keeps its game. */
  async #synchronise(): Promise<void> {
    const change = ++this.#changes;
    if (!this.#app) this.#showNotice("loading");
    try {
      await (this.#needsEverything() ? loadScreens() : initCore());
      // A platform's storage may hold them too.
      if (hasEverything || hasLegacyGames()) await legacyReader.load();
    } catch {
      return this.#showNotice("noWebAssembly");
    }
    // A later change may need more than this one waited for.
    if (change !== this.#changes) return;
    if (!this.isConnected) this.#stop();
    else if (this.#app) this.#app.configure(this.#settingTexts());
    else this.#start();
    if (this.#app) void this.#applyTheme(this.#app);
  }

  #needsEverything(): boolean {
    return hasEverything || OTHER_FIRST_SCREEN.some((name) => this.getAttribute(name));
  }

  #start(): void {
    // A framework swaps an element for its twin, which must find the old one's activity free.
    for (const game of running) if (!game.isConnected) game.#stop();
    const { area, pupilName } = this.#hooks;
    const app = new App(this.#settingTexts(), this.id, area && { area, pupilName });
    this.#app = app;
    running.add(this);
    this.#notice.replaceWith(app.frame.element);
    this.#languageWatcher.observe(app.frame.element, { attributeFilter: ["lang"] });
    this.#lifetime = new AbortController();
    noteLateParts(app.notes, this.#lifetime.signal);
    void fetchTheRest();
    const { onStart } = this.#hooks;
    if (onStart)
      void import("./running-game.ts").then(({ runningGame }) => onStart(runningGame(app, this.#settingTexts())));
    app.match.listen((change) => {
      if (change !== "acted") return;
      const { lastMove, position, outcome } = app.match.state;
      if (lastMove) this.#emit("move", { ...lastMove, position });
      if (outcome) this.#emit("gameover", outcome);
    });
  }

  /** A school's colours follow the first screen, where they have to be fetched. */
  async #applyTheme({ frame, settings }: App): Promise<void> {
    frame.element.dataset.theme ??= settings.theme;
    const { signal } = this.#lifetime;
    const { setTheme } = await untilFetched(() => import("./theme.ts"));
    if (!signal.aborted) setTheme(frame.element, settings.theme, signal);
  }

  #stop(): void {
    if (!this.#app) return;
    this.#languageWatcher.disconnect();
    this.#lifetime.abort();
    this.#app.dispose();
    this.#app = undefined;
    running.delete(this);
    if (running.size === 0) releaseThinker();
  }

  get #hooks(): PageHooks {
    return Reflect.get(this, PAGE_HOOKS) ?? {};
  }

  #reportLanguage(): void {
    if (this.#app) this.#hooks.onLanguage?.(this.#app.language);
  }

  #showNotice(notice: "loading" | "noWebAssembly"): void {
    const language = matchLanguage(this.lang) ?? browserLanguage();
    const words = notice === "loading" ? loading[language].loading : shell[language].noWebAssembly;
    Object.assign(this.#notice, { lang: language, textContent: words });
    this.#notice.dataset.theme = this.getAttribute("theme") ?? "";
    this.#root.append(this.#notice);
  }

  #settingTexts(): SettingTexts {
    return Object.fromEntries(SETTING_NAMES.map((name) => [name, this.getAttribute(name) ?? undefined]));
  }

  #emit<Type extends "move" | "gameover">(type: Type, detail: GlobalEventHandlersEventMap[Type]["detail"]): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}
