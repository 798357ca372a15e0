// The clock's face and buttons. The face redraws itself, so that a tick disturbs nothing else on the page.
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../../widgets/icons.ts";
import { type Clock, paused, RESET_CLOCK, secondsLeft, started } from "./clock.ts";
import type { Desk } from "./desk.ts";

const PAUSE_ICON = "M9 5v14M15 5v14";

class ClockFace extends HTMLElement {
  #desk: Desk | undefined;
  #ticking: ReturnType<typeof setInterval> | undefined;

  set desk(desk: Desk) {
    this.#desk = desk;
    this.#draw();
  }

  connectedCallback(): void {
    this.#ticking = setInterval(() => this.#draw(), 250);
  }

  disconnectedCallback(): void {
    clearInterval(this.#ticking);
  }

  #draw(): void {
    if (!this.#desk) return;
    const seconds = secondsLeft(this.#desk.tournament, Date.now());
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (text === this.textContent) return;
    const isEnding = seconds === 0 && this.textContent !== "";
    this.textContent = text;
    this.classList.toggle("last-minute", seconds < 60);
    if (isEnding) queueMicrotask(this.#desk.redraw);
  }
}
customElements.define("clock-face", ClockFace);

export function clockView(desk: Desk): TemplateResult {
  const { tournament, words } = desk;
  const isOver = secondsLeft(tournament, Date.now()) === 0;
  const isRunning = tournament.clock.since !== undefined;
  const set = (change: (clock: Clock, now: number) => Clock) => () =>
    desk.change((stored) => {
      stored.clock = change(stored.clock, Date.now());
    });
  const reset = (): void => {
    const isUnderWay = !isOver && (isRunning || tournament.clock.used > 0);
    if (!isUnderWay || confirm(words.clock.confirmReset)) set(() => RESET_CLOCK)();
  };
  const toggle = isRunning
    ? { label: words.clock.pause, icon: PAUSE_ICON, press: set(paused) }
    : { label: words.clock.start, icon: ICONS.play, press: set(started) };
  return html`<div class="round-clock">
    <strong role="status">${isOver ? words.clock.over : nothing}</strong>
    <clock-face role="timer" translate="no" .desk=${desk}></clock-face>
    ${button({ ...toggle, look: "icon", disabled: isOver })}
    ${button({ label: words.clock.reset, icon: ICONS.undo, look: "icon", press: reset })}
  </div>`;
}
