// Something shown to the class, as large as the screen. Safari before 15.4 has no <dialog>.

import { html, nothing } from "lit/html.js";
import { shell } from "../../generated/words.ts";
import type { Language } from "../../i18n/index.ts";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "./icons.ts";

interface Projection {
  title: string;
  /** Drawn again whenever the page is. An `<svg>` or a game fills the screen. */
  content(): unknown;
  caption?: string;
  /** The content has a heading of its own, and takes the whole screen. */
  isBare?: boolean;
  /** The content is a QR code. */
  isCode?: boolean;
  onClose?(): void;
}

/** It is a step in the browser's history, so that Back closes it as Escape does. */
export class Projector {
  #shown: Projection | undefined;
  #opener: HTMLElement | undefined;
  #isClosing = false;
  #wakeLock: Promise<WakeLockSentinel | undefined> | undefined;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    // A browser lets go of the lock while the tab is hidden.
    document.addEventListener("visibilitychange", () => this.#shown && !document.hidden && this.#keepAwake());
  }

  get isOpen(): boolean {
    return this.#shown !== undefined;
  }

  /** If it is open already, this takes the place of what it shows. */
  open(projection: Projection): void {
    const wasOpen = this.isOpen;
    this.#shown = projection;
    if (!wasOpen) {
      this.#opener = document.activeElement as HTMLElement;
      history.pushState(history.state, "");
      this.#keepAwake();
    }
    this.#redraw();
    if (!wasOpen) document.querySelector<HTMLElement>(".projector")?.focus();
  }

  close(): void {
    if (!this.#shown || this.#isClosing) return;
    this.#isClosing = true;
    history.back();
  }

  /** The browser has gone back. */
  left(): void {
    const shown = this.#shown;
    this.#shown = undefined;
    this.#isClosing = false;
    void this.#wakeLock?.then((lock) => lock?.release());
    shown?.onClose?.();
    this.#redraw();
    this.#opener?.focus({ preventScroll: true });
  }

  render(language: Language): unknown {
    document.documentElement.toggleAttribute("data-projecting", this.isOpen);
    if (!this.#shown) return nothing;
    const { title, content, caption, isBare, isCode } = this.#shown;
    return html`<div class="projector" role="dialog" aria-modal="true" aria-label=${title} tabindex="-1" ?data-bare=${isBare} ?data-code=${isCode}>
      ${button({ label: shell[language].close, icon: ICONS.close, look: "icon", press: () => this.close() })}
      ${isBare ? nothing : html`<h1>${title}</h1>`}${content()}
      ${caption ? html`<p class="caption" translate="no">${caption}</p>` : nothing}
    </div>`;
  }

  #keepAwake(): void {
    this.#wakeLock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }
}
