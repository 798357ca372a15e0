// The clear end of a lesson, a set of puzzles or a task.
import { html, nothing, svg, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { learn } from "../../generated/words.ts";
import type { Unit } from "../../settings/course.ts";
import { countDone, resultOf } from "../../storage/progress.ts";
import { type Button, buttonRow, type PlayArea, sheet } from "../../widgets/controls.ts";
import { ICONS, icon } from "../../widgets/icons.ts";
import { type Host, type Route, type Screen, WithHost } from "../screen.ts";
import { pointedButton, star } from "./parts.ts";
import { countStars } from "./path.ts";

type Uses = "pupil" | "voice" | "sound";

/** It is asked for at each render, since the language and the stored results can change. */
export interface Finish {
  units: readonly Unit[];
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

export class FinishScreen extends WithHost<Uses> implements Screen {
  readonly #describe: () => Finish;
  readonly back: () => void;
  readonly route: () => Route;

  constructor(host: Host<Uses>, describe: () => Finish, back: () => void, route: Route) {
    super(host);
    this.#describe = describe;
    this.back = back;
    this.route = () => route;
  }

  title(): string {
    const words = learn[this.host.language];
    return this.host.settings.heading ?? (this.#isDone(this.#describe()) ? words.congratulations : words.assignment);
  }

  enter(): void {
    const { headline, detail } = this.#describe();
    this.host.tellScreenReader(`${headline} ${detail}`);
    this.host.voice.say(`${headline} ${detail}`);
  }

  render(): TemplateResult {
    const host = this.host;
    const finish = this.#describe();
    const { units, prize, caption, headline, detail, buttons } = finish;
    const [onward, ...others] = buttons;
    const achieved = host.pupil.progress.read();
    const isDone = this.#isDone(finish);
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
        ${pointedButton({ ...onward, look: "primary" }, "soon")}${buttonRow(others)}
      </div>`;
    return html`<div class="finish">${sheet(headline, content)}</div>`;
  }

  #isDone({ units }: Finish): boolean {
    return countDone(units, this.host.pupil.progress.read()) === units.length;
  }
}

export function celebrate(host: Host<Uses>, screen: FinishScreen): void {
  host.sound("win");
  host.go(screen);
}
