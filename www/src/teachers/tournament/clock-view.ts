// The clock's face and buttons. The face redraws itself, so that a tick disturbs nothing else on the page.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { page } from "../common/page.ts";
import { type Clock, paused, RESET_CLOCK, secondsLeft, started } from "./clock.ts";
import { type OpenTournament, words } from "./workspace.ts";

const PAUSE_ICON = "M9 5v14M15 5v14";

class ClockFace extends HTMLElement {
  #tournament: OpenTournament | undefined;
  #ticking: ReturnType<typeof setInterval> | undefined;

  set tournament(tournament: OpenTournament) {
    this.#tournament = tournament;
    this.#draw();
  }

  connectedCallback(): void {
    this.#ticking = setInterval(() => this.#draw(), 250);
  }

  disconnectedCallback(): void {
    clearInterval(this.#ticking);
  }

  #draw(): void {
    if (!this.#tournament) return;
    const seconds = secondsLeft(this.#tournament, Date.now());
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (text === this.textContent) return;
    const isEnding = seconds === 0 && this.textContent !== "";
    this.textContent = text;
    this.classList.toggle("last-minute", seconds < 60);
    if (isEnding) queueMicrotask(page.update);
  }
}
customElements.define("clock-face", ClockFace);

export function clockView(tournament: OpenTournament): TemplateResult {
  const isOver = secondsLeft(tournament, Date.now()) === 0;
  const isRunning = tournament.clock.since !== undefined;
  const set = (change: (clock: Clock, now: number) => Clock) => () =>
    tournament.change((stored) => Object.assign(stored, { clock: change(stored.clock, Date.now()) }));
  const reset = () =>
    tournament.change((stored) => Object.assign(stored, { clock: RESET_CLOCK }), words.done.clockReset);
  const toggle = isRunning
    ? { label: words.clock.pause, icon: PAUSE_ICON, press: set(paused) }
    : { label: words.clock.start, icon: ICONS.play, press: set(started) };
  return html`<div class="round-clock">
    <strong role="status">${isOver ? words.clock.over : nothing}</strong>
    <clock-face role="timer" translate="no" .tournament=${tournament}></clock-face>
    ${button({ ...toggle, look: "icon", disabled: isOver })}
    ${button({ label: words.clock.reset, icon: ICONS.undo, look: "icon", press: reset })}
  </div>`;
}
