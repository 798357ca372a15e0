// `<sementes-board>`: a diagram of a position, or a replay of a game. It stores nothing and starts no worker.
import { live } from "lit/directives/live.js";
import { html, nothing, render, type TemplateResult } from "lit/html.js";
import { Figure } from "../board/figure.ts";
import type { Mark } from "../board/marks.ts";
import { pitOf } from "../board/pits.ts";
import { initCore } from "../engine/index.ts";
import { figure } from "../generated/words.ts";
import { browserLanguage, type Language, matchLanguage } from "../i18n/index.ts";
import { BOARD_ATTRIBUTES, type Replay, readBoardAttributes, type Slide } from "./board-attributes.ts";
import { describeBoard, describeSlide, describeTrouble } from "./board-words.ts";
import styles from "./sementes-board.css";
import { adoptStyles } from "./styles.ts";

const STEP_ICONS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
};

export function defineBoard(): void {
  // A page may load the element more than once.
  if (!customElements.get("sementes-board")) customElements.define("sementes-board", SementesBoard);
}

export class SementesBoard extends HTMLElement {
  static readonly observedAttributes = BOARD_ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #content = document.createElement("div");
  #figure: Figure | undefined;
  #replay: Replay | undefined;
  /** The slide on show. */
  #at = 0;
  #isStale = true;

  constructor() {
    super();
    this.#root.append(this.#content);
  }

  connectedCallback(): void {
    adoptStyles(this.#root, styles);
    this.#figure = new Figure();
    void this.#update();
  }

  disconnectedCallback(): void {
    this.#figure?.dispose();
    this.#figure = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    // Other words leave a replay where it is.
    this.#isStale ||= name !== "lang" && name !== "label";
    if (this.#figure) void this.#update();
  }

  get #language(): Language {
    return matchLanguage(this.closest("[lang]")?.getAttribute("lang") ?? "") ?? browserLanguage();
  }

  /** Waiting for the engine also gathers attributes that change together. */
  async #update(): Promise<void> {
    try {
      await initCore();
      if (this.#isStale) {
        const texts = BOARD_ATTRIBUTES.map((name) => [name, this.getAttribute(name) ?? undefined]);
        this.#replay = readBoardAttributes(Object.fromEntries(texts));
        this.#at = this.#replay.first;
        this.#isStale = false;
        this.#figure?.skip();
      }
    } catch (error) {
      const language = this.#language;
      render(
        html`<p class="trouble" lang=${language}>${describeTrouble(error, language)}</p><slot></slot>`,
        this.#content,
      );
      return;
    }
    this.#render();
  }

  #go(to: number): void {
    const replay = this.#replay;
    const [before, after] = [replay?.slides[this.#at], replay?.slides[to]];
    if (!replay || !before || !after || after === before) return;
    const isNext = to === this.#at + 1;
    this.#at = to;
    if (isNext) void this.#figure?.animate(before.state.pits, after.steps, { speed: replay.speed });
    else this.#figure?.skip();
    this.#render();
  }

  #render(): void {
    const [replay, language] = [this.#replay, this.#language];
    const slide = replay?.slides[this.#at];
    if (!replay || !slide || !this.#figure) return;
    const { numbers, surface, slides } = replay;
    const { pits, turn, outcome, lastMove } = slide.state;
    const played: Mark[] = lastMove ? [{ pit: pitOf(lastMove.side, lastMove.house), kind: "last" }] : [];
    const marks = [...played, ...(this.#at === replay.first ? replay.marks : [])];
    this.#figure.show({ language, pits, marks, numbers, surface, turn: outcome ? null : turn });
    const label = `${this.getAttribute("label") ?? ""} ${describeBoard(slide.state, marks, language, numbers)}`;
    render(
      html`<div lang=${language}>
        <div role="img" aria-label=${label.trim()}>${this.#figure.element}</div>
        ${slides.length > 1 ? this.#stepper(replay, slide, language) : nothing}
      </div>`,
      this.#content,
    );
  }

  #stepper({ slides, numbers }: Replay, slide: Slide, language: Language): TemplateResult {
    const [words, at, last] = [figure[language], this.#at, slides.length - 1];
    const step = (name: keyof typeof STEP_ICONS, to: number) =>
      html`<button type="button" aria-label=${words.steps[name]} title=${words.steps[name]}
        aria-disabled=${to === at || !slides[to]} @click=${() => this.#go(to)}>
        <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${STEP_ICONS[name]}/></svg></button>`;
    const drag = ({ target }: Event) => this.#go((target as HTMLInputElement).valueAsNumber);
    return html`<p aria-live="polite"><b>${at}/${last}</b> ${describeSlide(slide, language, numbers)}</p>
      <div class="stepper">
        ${step("first", 0)}${step("previous", at - 1)}
        <input type="range" aria-label=${words.move} max=${last} .value=${live(String(at))} @input=${drag} />
        ${step("next", at + 1)}${step("last", last)}
      </div>`;
  }
}
