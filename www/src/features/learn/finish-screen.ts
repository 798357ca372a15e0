// The clear end of a lesson, a set of puzzles or a task.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { learn } from "../../generated/words.ts";
import type { Unit } from "../../settings/course.ts";
import { countDone, resultOf } from "../../storage/progress.ts";
import { type Button, buttonRow, type PlayArea, sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";
import { onwardButton, star } from "./parts.ts";
import { countStars } from "./path.ts";

/** It is asked for at each render, since the language and the stored results can change. */
export interface Finish {
  /** Stands beside Tux. */
  prize?: TemplateResult;
  /** Whose work it is, and what was set. */
  caption?: string;
  headline: string;
  detail: string;
  /** The first is the way onward. */
  buttons: [Button, ...PlayArea["buttons"]];
}

/** Where seeds burst around Tux, in degrees from straight up. */
const BURST = [-112, -90, -68, -45, -22, 0, 22, 45, 68, 90];
const MOST_RESULTS_DRAWN = 20;

export function finishScreen(host: Host<"pupil" | "voice">, units: readonly Unit[], describe: () => Finish): Screen {
  const isAllDone = (achieved = host.pupil.progress.read()) => countDone(units, achieved) === units.length;
  const title = () => host.settings.heading ?? learn[host.language][isAllDone() ? "congratulations" : "assignment"];
  const enter = (): void => {
    const { headline, detail } = describe();
    host.tellScreenReader(`${headline} ${detail}`);
    host.voice.say(`${headline} ${detail}`);
  };
  const render = (): TemplateResult => {
    const { prize, caption, headline, detail, buttons } = describe();
    const [onward, ...others] = buttons;
    const achieved = host.pupil.progress.read();
    const isDone = isAllDone(achieved);
    const stars = countStars(units, achieved);
    const result = (unit: Unit) => {
      const { isDone, firstTry } = resultOf(unit, achieved);
      return firstTry ? star() : html`<i ?data-done=${isDone}>${isDone ? icon(ICONS.check) : nothing}</i>`;
    };
    const burst = html`<svg class="burst" viewBox="-70 -70 140 140" aria-hidden="true">
      ${BURST.map((angle) => svg`<ellipse cy="-68" rx="3.4" ry="5" transform="rotate(${angle})"></ellipse>`)}
    </svg>`;
    const content = html`
      <div class="finish-scene">
        <div class="finish-picture" @click=${() => host.voice.say(`${headline} ${detail}`)}>
          ${isDone ? burst : nothing}${tux(isDone ? "cheering" : "encouraging")}
        </div>
        ${prize}
      </div>
      <div>
        ${caption ? html`<p class="caption"><bdi>${caption}</bdi></p>` : nothing}
        <h3>${headline}</h3>
        <div class="results" aria-hidden="true">${units.length > MOST_RESULTS_DRAWN ? nothing : units.map(result)}</div>
        <p>${detail} ${stars > 0 ? html`<b>${learn[host.language].firstTryOf(stars, units.length)}</b>` : nothing}</p>
        ${onwardButton(onward)}${buttonRow(others)}
      </div>`;
    return html`<div class="finish">${sheet(headline, content)}</div>`;
  };
  return { title, enter, render };
}

export function celebrate(host: Host<"sound">, finish: Screen): void {
  host.sound("win");
  host.go(finish);
}
