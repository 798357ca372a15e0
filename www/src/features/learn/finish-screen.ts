// The clear end of a lesson, a set of puzzles or an assignment.
import { html, svg, type TemplateResult } from "lit/html.js";
import { tux } from "../../board/tux.ts";
import { learn } from "../../generated/words.ts";
import { type Button, buttonRow } from "../../widgets/controls.ts";
import { icon } from "../../widgets/icons.ts";
import type { Host, Screen } from "../screen.ts";

/** Its words are asked for at each render, since the language can change. */
export interface Finish {
  emblem: string;
  headline: string;
  detail: string;
  /** The first is the way onward. */
  buttons: [Button, ...Button[]];
}

/** Where seeds burst around Tux, in degrees from straight up. */
const BURST = [-112, -90, -68, -45, -22, 0, 22, 45, 68, 90];

export class FinishScreen implements Screen {
  readonly #host: Host;
  readonly #describe: () => Finish;
  readonly back: () => void;

  constructor(host: Host, describe: () => Finish, back: () => void) {
    this.#host = host;
    this.#describe = describe;
    this.back = back;
  }

  title(): string {
    return this.#host.settings.heading ?? learn[this.#host.language].congratulations;
  }

  enter(): void {
    const { headline, detail } = this.#describe();
    this.#host.tellScreenReader(`${headline} ${detail}`);
  }

  render(): TemplateResult {
    const { emblem, headline, detail, buttons } = this.#describe();
    const [onward, ...others] = buttons;
    return html`<div class="finish">
      <div class="finish-picture">
        <svg class="burst" viewBox="-70 -70 140 140" aria-hidden="true">
          ${BURST.map((angle) => svg`<ellipse cy="-68" rx="3.4" ry="5" transform="rotate(${angle})"></ellipse>`)}
        </svg>
        ${tux("cheering")}<span class="medal">${icon(emblem)}</span>
      </div>
      <div>
        <h3>${headline}</h3>
        <p>${detail}</p>
        ${buttonRow([{ ...onward, look: "primary" }, ...others])}
      </div>
    </div>`;
  }
}

export function celebrate(host: Host, screen: FinishScreen): void {
  host.sound("win");
  host.go(screen);
}
