// The box that every screen stands in: it fits itself to its size, keeps the focus alive and speaks to screen readers.
import { render, type TemplateResult } from "lit/html.js";
import { guardPresses } from "./presses.ts";

/** A screen reader needs only the last few lines. */
const SPOKEN_LINES = 6;

export class Frame {
  readonly element = document.createElement("div");
  readonly #view = document.createElement("div");
  readonly #spoken = document.createElement("div");
  readonly #observer = new ResizeObserver(() => this.#fit());

  constructor() {
    this.element.className = "frame";
    // A press anywhere inside brings the keys here, even where buttons take no focus on click.
    this.element.tabIndex = -1;
    // A translator swaps our text nodes for its own, which would then never change again.
    this.element.setAttribute("translate", "no");
    this.#view.className = "view";
    this.#spoken.className = "unseen";
    this.#spoken.setAttribute("role", "log");
    this.#spoken.setAttribute("aria-live", "polite");
    this.element.append(this.#view, this.#spoken);
    guardPresses(this.element);
    this.#observer.observe(this.element);
  }

  /** If the focus was inside and `isNewScreen`, or its holder went away, it goes to a sheet, or else as `refocus` says. */
  show(content: TemplateResult, isNewScreen: boolean, refocus: () => void): void {
    const hadFocus = this.#hasFocus();
    // Measuring the empty box spares the browser laying the first content out twice.
    if (!this.element.dataset.shape) this.#fit();
    render(content, this.#view);
    this.element.toggleAttribute("data-board", this.#view.querySelector(".board-view") !== null);
    if (!hadFocus || (!isNewScreen && this.#hasFocus())) return;
    const sheet = this.#view.querySelector<HTMLElement>(".sheet");
    if (sheet) sheet.focus({ preventScroll: true });
    else refocus();
  }

  /** Calls `listener` after a press or a change in a field. A radio button is left alone until it has changed. */
  afterInput(listener: () => void): void {
    const hear = ({ type, target }: Event) =>
      (type === "change" || !(target as Element).matches("[type=radio]")) && listener();
    for (const type of ["click", "input", "change"]) this.element.addEventListener(type, hear);
  }

  tellScreenReader(text: string): void {
    if (!text) return;
    this.#spoken.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (this.#spoken.childElementCount > SPOKEN_LINES) this.#spoken.firstElementChild?.remove();
  }

  dispose(): void {
    this.#observer.disconnect();
    this.element.remove();
  }

  #hasFocus(): boolean {
    return this.element.contains((this.element.getRootNode() as ShadowRoot).activeElement);
  }

  /** Stands in for container queries, which older tablets lack. Everything is sized in `em`. */
  #fit(): void {
    const { offsetWidth: width, offsetHeight: height } = this.element;
    const isShort = height < 440 && width >= 520;
    this.element.dataset.shape = isShort ? "short" : width < 640 ? "narrow" : "wide";
    this.element.toggleAttribute("data-tight", isShort || width < 930);
    this.element.toggleAttribute("data-cramped", isShort && width < 680);
    this.#view.style.fontSize = `${Math.max(16, Math.min(width / 60, height / 38))}px`;
  }
}
