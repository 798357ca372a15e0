// The clock's face and buttons. The face redraws itself, so that a tick disturbs nothing else on the page.

import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { button } from "../../widgets/controls.ts";
import { ICONS } from "../common/icons.ts";
import { page } from "../common/page.ts";
import { type Clock, paused, RESET_CLOCK, secondsLeft, started } from "./clock.ts";
import { type OpenTournament, words } from "./workspace.ts";

/** The tournament whose clock is on show, on the page and perhaps on the projector. */
let shown: OpenTournament;

function drawFace(face: Element): void {
  const seconds = secondsLeft(shown, Date.now());
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (text === face.textContent) return;
  if (seconds === 0 && face.textContent !== "") queueMicrotask(page.update);
  face.textContent = text;
  face.classList.toggle("last-minute", seconds < 60);
}

setInterval(() => document.querySelectorAll(".clock-face").forEach(drawFace), 250);

export function clockView(tournament: OpenTournament): TemplateResult {
  shown = tournament;
  const isOver = secondsLeft(tournament, Date.now()) === 0;
  const isRunning = tournament.clock.since !== undefined;
  const set = (change: (clock: Clock, now: number) => Clock) => () =>
    tournament.change((stored) => Object.assign(stored, { clock: change(stored.clock, Date.now()) }));
  const reset = () =>
    tournament.change((stored) => Object.assign(stored, { clock: RESET_CLOCK }), words.done.clockReset);
  const toggle = isRunning
    ? { label: words.clock.pause, icon: ICONS.pause, press: set(paused) }
    : { label: words.clock.start, icon: ICONS.play, press: set(started) };
  return html`<div class="bar round-clock">
    <strong role="status">${isOver ? words.clock.over : nothing}</strong>
    <span class="clock-face" role="timer" translate="no" ${ref((face) => face && drawFace(face))}></span>
    ${button({ ...toggle, look: "icon", disabled: isOver })}
    ${button({ label: words.clock.reset, icon: ICONS.undo, look: "icon", press: reset })}
  </div>`;
}
